// How a GM adds to the table's entries, changes them and removes them.

import { refuse } from '../../refusal.ts';
import {
  type AttributeEntry,
  called,
  including,
  type SkillEntry,
  type SkillGroup,
  sameName,
  type VirtueEntry,
} from '../../rules/retrofantasy/entries.ts';
import { learnt, MOST, VIRTUE_POINTS } from '../../rules/retrofantasy/hero.ts';
import { SECONDARIES, type Stat } from '../../rules/retrofantasy/stats.ts';
import { type Change, change } from '../change.ts';
import { allCharacters, isNpc } from '../characters.ts';
import { requireHost } from '../hosts.ts';
import { line } from '../line.ts';
import { resolveName } from '../names.ts';
import { readNumber } from '../numbers.ts';
import type { Table } from '../table.ts';
import {
  didYouMean,
  ENTRY_NOUNS,
  type Entry,
  type EntryKind,
  entriesOf,
  namesake,
  pairSharing,
  readEntryName,
  removeEntry,
  saveEntry,
} from './entries.ts';
import { entryText } from './entry-text.ts';
import { NAMED_STATS } from './hero/lists.ts';
import { heroOf, type Sheet, saveHero } from './hero/sheets.ts';

interface Naming {
  name: string;
  remove?: boolean;
}

/** Refuses a new entry for want of that option. */
type Needs = (option: string) => never;

interface Definition<Kind extends EntryKind> {
  /** `known` is the entry of that name, if there is one. */
  entryFrom(name: string, known: Entry<Kind> | undefined, needs: Needs): Entry<Kind>;
  /** What the entry changes on a hero's sheet. */
  follow?(sheet: Sheet, entry: Entry<Kind>): Partial<Sheet>;
}

/** Heroes keep what is removed. */
function define<Kind extends EntryKind>(
  table: Table,
  kind: Kind,
  { name: typed, remove }: Naming,
  { entryFrom, follow }: Definition<Kind>,
): void {
  const noun = ENTRY_NOUNS[kind];
  requireHost(table, `define a ${noun}`);
  const entries: Entry<Kind>[] = entriesOf(table)[kind];
  const needs: Needs = (option) => refuse(`${didYouMean(typed, entries)}A new ${noun} needs its ${option} option too.`);
  change(table, 'campaign.entry', (defining) => {
    if (remove) {
      const { name } = resolveName(typed, entries, noun);
      removeEntry(defining, kind, name);
      defining.announce(line`${table.me} removed the ${noun} ${name} from the table’s list.`);
      return;
    }
    const known = namesake(entries, typed);
    const entry = entryFrom(known?.name ?? readEntryName(typed), known, needs);
    const text = entryText(kind, entry);
    if (known && entryText(kind, known) === text) refuse(`That is how it stands already: ${text}.`);
    saveEntry(defining, kind, entry);
    if (follow) editHeroes(defining, (sheet) => follow(sheet, entry));
    defining.announce(line`${table.me} defined the ${noun} ${text}.`);
  });
}

function editHeroes(editing: Change, edit: (sheet: Sheet) => Partial<Sheet>): void {
  for (const character of allCharacters(editing.table).filter((one) => !isNpc(one)))
    saveHero(editing, character, { ...heroOf(character), ...edit(heroOf(character)) });
}

function withSkill({ skills }: Sheet, entry: SkillEntry): Partial<Sheet> {
  const held = called(skills, entry.name) ?? (entry.free && skills.length < MOST.skills && learnt(entry));
  return held ? { skills: including(skills, { ...held, ...entry }) } : {};
}

export function defineSkill(table: Table, values: Naming & { stat?: Stat; group?: SkillGroup; free?: boolean }): void {
  define(table, 'skill', values, {
    entryFrom: (name, known, needs) => ({
      name,
      stat: values.stat ?? known?.stat ?? needs('stat'),
      group: values.group ?? known?.group ?? needs('group'),
      free: values.free ?? known?.free ?? false,
    }),
    follow: withSkill,
  });
}

/** Another pair that has one of its two virtues. */
function rivalOf(pairs: readonly VirtueEntry[], pair: VirtueEntry): VirtueEntry | undefined {
  const others = pairs.filter(({ name }) => !sameName(name, pair.name));
  return pairSharing(others, pair);
}

function withVirtue({ virtues }: Sheet, entry: VirtueEntry): Partial<Sheet> {
  const held = called(virtues, entry.name) ?? (virtues.length < MOST.virtues && { value: VIRTUE_POINTS / 2 });
  return held && !rivalOf(virtues, entry) ? { virtues: including(virtues, { ...held, ...entry }) } : {};
}

export function defineVirtue(table: Table, values: Naming & { opposite?: string }): void {
  define(table, 'virtue', values, {
    entryFrom(name, known, needs) {
      const opposite = readEntryName(values.opposite ?? known?.opposite ?? needs('opposite'));
      if (namesake([{ name }], opposite)) refuse('A virtue and its opposite need different names.');
      const rival = rivalOf(entriesOf(table).virtue, { name, opposite });
      if (rival)
        refuse(
          `A virtue belongs to one pair, and the table has ${entryText('virtue', rival)}. Pick other names, or change that pair.`,
        );
      return { name, opposite };
    },
    follow: withVirtue,
  });
}

interface Priced {
  cp?: number;
  xp?: number;
}

function pricesOf({ cp, xp }: Priced, known: Priced | undefined, needs: Needs): Required<Priced> {
  return { cp: cp ?? known?.cp ?? needs('cp'), xp: xp ?? known?.xp ?? needs('xp') };
}

export function defineStatus(table: Table, values: Naming & Priced): void {
  define(table, 'status', values, { entryFrom: (name, known, needs) => ({ name, ...pricesOf(values, known, needs) }) });
}

/** "Moxie +1", or "+1 Moxie". */
function readBonus(typed: string, skills: readonly { name: string }[]): AttributeEntry['bonus'] {
  if (/^none$/i.test(typed)) return null;
  const [amount = ''] =
    typed.match(/^[-+−–]? ?\d+|[-+−–]? ?\d+$/) ??
    refuse('A bonus is a stat or a skill and a number, such as Moxie +1.');
  const targets = [...NAMED_STATS, ...SECONDARIES.map((name) => ({ name })), ...skills];
  return {
    to: resolveName(typed.replace(amount, '').trim(), targets, 'stat or skill').name,
    amount: readNumber(amount, 'A bonus', -99, 99),
  };
}

function linkBefore(name: string, typed: string, attributes: readonly AttributeEntry[]): string | null {
  if (/^none$/i.test(typed)) return null;
  const before = resolveName(typed, attributes, 'Hero Attribute');
  let link: AttributeEntry | undefined = before;
  for (let hops = 0; link && hops <= attributes.length; hops++, link = called(attributes, link.after))
    if (link.name === name) refuse(`${name} cannot come after ${before.name}: the chain would go round in a circle.`);
  return before.name;
}

export function defineAttribute(
  table: Table,
  values: Naming & Priced & { level?: number; after?: string; use?: AttributeEntry['use']; bonus?: string },
): void {
  const entries = entriesOf(table);
  define(table, 'attribute', values, {
    entryFrom(name, known, needs) {
      const bonus = values.bonus === undefined ? (known?.bonus ?? null) : readBonus(values.bonus, entries.skill);
      const use = values.use ?? (bonus ? 'passive' : (known?.use ?? 'action'));
      if (bonus && use !== 'passive')
        refuse('A bonus always holds, so it belongs to a passive Hero Attribute. Set bonus to “none” for an action.');
      const after =
        values.after === undefined ? (known?.after ?? null) : linkBefore(name, values.after, entries.attribute);
      return { name, ...pricesOf(values, known, needs), level: values.level ?? known?.level ?? 1, after, use, bonus };
    },
    follow: ({ attributes }, entry) => ({
      attributes: attributes.map((held) => (held.name === entry.name ? { ...held, ...entry } : held)),
    }),
  });
}
