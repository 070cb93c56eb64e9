// How a GM adds to the table's entries, changes them and removes them.
import { refuse } from '../../refusal.ts';
import {
  type AttributeEntry,
  called,
  type Entries,
  including,
  SKILL_GROUPS,
  type SkillEntry,
  type SkillGroup,
  sameName,
} from '../../rules/retrofantasy/entries.ts';
import { learnt, MOST } from '../../rules/retrofantasy/hero.ts';
import { SECONDARIES, STAT_NAMES, STATS, type Stat } from '../../rules/retrofantasy/stats.ts';
import { capitalised, signed } from '../../wording.ts';
import { type Change, change } from '../change.ts';
import { allCharacters } from '../characters.ts';
import { requireHost } from '../hosts.ts';
import { line } from '../line.ts';
import { resolveName } from '../names.ts';
import { readNumber } from '../numbers.ts';
import type { Table } from '../table.ts';
import {
  ENTRY_NOUNS,
  type EntryKind,
  entriesOf,
  namesake,
  pairSharing,
  readEntryName,
  removeEntry,
  saveEntry,
} from './entries.ts';
import { heroOf, isNpc, type Sheet, saveHero } from './hero/sheets.ts';

export { STAT_NAMES };
export const GROUP_NAMES = Object.fromEntries(SKILL_GROUPS.map((group) => [group, capitalised(group)])) as Record<
  SkillGroup,
  string
>;
export const ATTRIBUTE_USES: Record<AttributeEntry['use'], string> = {
  passive: 'Passive',
  action: 'An action',
  reckless: 'An action that leaves only the base dodge',
};

type Entry<Kind extends EntryKind> = Entries[Kind][number];

const TEXTS: { [Kind in EntryKind]: (entry: Entry<Kind>) => string } = {
  skill: ({ name, stat, group, free }) => `${name} (${stat}, ${group}${free ? ', free to all' : ''})`,
  virtue: ({ name, opposite }) => `${name} / ${opposite}`,
  status: ({ name, cp, xp }) => `${name} (${cp} CP or ${xp} XP)`,
  attribute({ name, cp, xp, level, after, use, bonus }) {
    const parts = [
      `${cp} CP or ${xp} XP`,
      level > 1 && `level ${level}`,
      after && `after ${after}`,
      ATTRIBUTE_USES[use].toLowerCase(),
      bonus && `${bonus.to} ${signed(bonus.amount)}`,
    ];
    return `${name} (${parts.filter(Boolean).join(', ')})`;
  },
};

export function entryTexts<Kind extends EntryKind>(table: Table, kind: Kind): string[] {
  const entries: Entry<Kind>[] = entriesOf(table)[kind];
  return entries.map(TEXTS[kind]);
}

/** `entryFrom` gets the entry of that name, if there is one. Heroes keep what is removed. */
function define<Kind extends EntryKind>(
  table: Table,
  kind: Kind,
  { name: typed, remove }: { name: string; remove?: boolean },
  entryFrom: (name: string, known: Entry<Kind> | undefined) => Entry<Kind>,
  follow?: (sheet: Sheet, entry: Entry<Kind>) => Partial<Sheet>,
): void {
  requireHost(table, `define a ${ENTRY_NOUNS[kind]}`);
  const entries: Entry<Kind>[] = entriesOf(table)[kind];
  change(table, 'campaign.entry', (defining) => {
    if (remove) {
      const { name } = resolveName(typed, entries, ENTRY_NOUNS[kind]);
      removeEntry(defining, kind, name);
      defining.announce(line`${table.me} removed the ${ENTRY_NOUNS[kind]} ${name} from the table’s list.`);
      return;
    }
    const known = namesake(entries, typed);
    const entry = entryFrom(known?.name ?? readEntryName(typed), known);
    if (known && TEXTS[kind](known) === TEXTS[kind](entry))
      refuse(`That is how it stands already: ${TEXTS[kind](entry)}.`);
    saveEntry(defining, kind, entry);
    if (follow) editHeroes(defining, (sheet) => follow(sheet, entry));
    defining.announce(line`${table.me} defined the ${ENTRY_NOUNS[kind]} ${TEXTS[kind](entry)}.`);
  });
}

function editHeroes(editing: Change, edit: (sheet: Sheet) => Partial<Sheet>): void {
  for (const character of allCharacters(editing.table).filter((one) => !isNpc(one)))
    saveHero(editing, character, { ...heroOf(character), ...edit(heroOf(character)) });
}

const needs = (option: string, noun: string): never => refuse(`A new ${noun} needs its ${option} option too.`);

interface Named {
  name: string;
  remove?: boolean;
}

function withSkill({ skills }: Sheet, entry: SkillEntry): Partial<Sheet> {
  const held = called(skills, entry.name) ?? (entry.free && skills.length < MOST.skills && learnt(entry));
  return held ? { skills: including(skills, { ...held, ...entry }) } : {};
}

export function defineSkill(table: Table, values: Named & { stat?: Stat; group?: SkillGroup; free?: boolean }): void {
  define(
    table,
    'skill',
    values,
    (name, known) => ({
      name,
      stat: values.stat ?? known?.stat ?? needs('stat', 'skill'),
      group: values.group ?? known?.group ?? needs('group', 'skill'),
      free: values.free ?? known?.free ?? false,
    }),
    withSkill,
  );
}

export function defineVirtue(table: Table, values: Named & { opposite?: string }): void {
  define(
    table,
    'virtue',
    values,
    (name, known) => {
      const opposite = readEntryName(values.opposite ?? known?.opposite ?? needs('opposite', 'virtue'));
      if (namesake([{ name }], opposite)) refuse('A virtue and its opposite need different names.');
      const other = pairSharing(
        entriesOf(table).virtue.filter((pair) => pair.name !== name),
        { name, opposite },
      );
      if (other)
        refuse(
          `A virtue belongs to one pair, and the table has ${TEXTS.virtue(other)}. Pick other names, or change that pair.`,
        );
      return { name, opposite };
    },
    ({ virtues }, entry) => {
      if (
        pairSharing(
          virtues.filter(({ name }) => !sameName(name, entry.name)),
          entry,
        )
      )
        return {};
      const held = called(virtues, entry.name) ?? (virtues.length < MOST.virtues && { value: 5 });
      return held ? { virtues: including(virtues, { ...held, ...entry }) } : {};
    },
  );
}

interface Priced {
  cp?: number;
  xp?: number;
}

function pricesOf({ cp, xp }: Priced, known: Priced | undefined, noun: string): Required<Priced> {
  return { cp: cp ?? known?.cp ?? needs('cp', noun), xp: xp ?? known?.xp ?? needs('xp', noun) };
}

export function defineStatus(table: Table, values: Named & Priced): void {
  define(table, 'status', values, (name, known) => ({ name, ...pricesOf(values, known, 'status') }));
}

/** "Moxie +1", or "+1 Moxie". */
function readBonus(typed: string, skills: readonly { name: string }[]): AttributeEntry['bonus'] {
  if (/^none$/i.test(typed)) return null;
  const [amount = ''] =
    typed.match(/^[-+−–]? ?\d+|[-+−–]? ?\d+$/) ??
    refuse('A bonus is a stat or a skill and a number, such as Moxie +1.');
  const targets = [
    ...STATS.map((name) => ({ name, aliases: [STAT_NAMES[name]] })),
    ...SECONDARIES.map((name) => ({ name })),
    ...skills,
  ];
  return {
    to: resolveName(typed.replace(amount, '').trim(), targets, 'stat or skill').name,
    amount: readNumber(amount, 'A bonus', -99, 99),
  };
}

export function defineAttribute(
  table: Table,
  values: Named & Priced & { level?: number; after?: string; use?: AttributeEntry['use']; bonus?: string },
): void {
  const entries = entriesOf(table);
  const linkBefore = (name: string, typed: string): string | null => {
    if (/^none$/i.test(typed)) return null;
    const before = resolveName(typed, entries.attribute, 'Hero Attribute');
    let link: AttributeEntry | undefined = before;
    for (let hops = 0; link && hops <= entries.attribute.length; hops++, link = called(entries.attribute, link.after))
      if (link.name === name) refuse(`${name} cannot come after ${before.name}: the chain would go round in a circle.`);
    return before.name;
  };
  define(
    table,
    'attribute',
    values,
    (name, known) => {
      const bonus = values.bonus === undefined ? (known?.bonus ?? null) : readBonus(values.bonus, entries.skill);
      const use = values.use ?? (bonus ? 'passive' : (known?.use ?? 'action'));
      if (bonus && use !== 'passive')
        refuse('A bonus always holds, so it belongs to a passive Hero Attribute. Set bonus to “none” for an action.');
      const after = values.after === undefined ? (known?.after ?? null) : linkBefore(name, values.after);
      return {
        name,
        ...pricesOf(values, known, 'Hero Attribute'),
        level: values.level ?? known?.level ?? 1,
        after,
        use,
        bonus,
      };
    },
    ({ attributes }, entry) => ({
      attributes: attributes.map((held) => (held.name === entry.name ? { ...held, ...entry } : held)),
    }),
  );
}
