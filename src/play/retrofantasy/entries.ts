// The skills, virtues, Hero Attributes and status that a campaign has defined.
import { refuse } from '../../refusal.ts';
import {
  attributeEntrySchema,
  called,
  ENTRY_NAME_LIMIT,
  type Entries,
  including,
  STARTER_SKILLS,
  skillEntrySchema,
  statusEntrySchema,
  type VirtueEntry,
  virtueEntrySchema,
} from '../../rules/retrofantasy/entries.ts';
import type { Change } from '../change.ts';
import { foldName, type Named, nearestTo } from '../names.ts';
import type { Table } from '../table.ts';

export type EntryKind = keyof Entries;
export type Entry<Kind extends EntryKind> = Entries[Kind][number];

export const ENTRY_NOUNS: Record<EntryKind, string> = {
  skill: 'skill',
  virtue: 'pair of virtues',
  attribute: 'Hero Attribute',
  status: 'status',
};
const MOST_ENTRIES = 200;

function rowsOf(table: Table, kind: EntryKind): { id: number; name: string; data: unknown }[] {
  return table.store.find.definitions(table.id, `retrofantasy.${kind}`).sort((one, other) => one.id - other.id);
}

export function skillEntries(table: Table): Entries['skill'] {
  const own = rowsOf(table, 'skill').map(({ data }) => skillEntrySchema.parse(data));
  return own.reduce(including, table.settings.starterSkills ? STARTER_SKILLS : []);
}

export function entriesOf(table: Table): Entries {
  return {
    skill: skillEntries(table),
    virtue: rowsOf(table, 'virtue').map(({ data }) => virtueEntrySchema.parse(data)),
    attribute: rowsOf(table, 'attribute').map(({ data }) => attributeEntrySchema.parse(data)),
    status: rowsOf(table, 'status').map(({ data }) => statusEntrySchema.parse(data)),
  };
}

/** Tidied, and free of what would be misread in a list such as "Bow 7 (AGI, weapon)". */
export function readEntryName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (!/\p{L}/u.test(name) || name.length > ENTRY_NAME_LIMIT || /[(),;/]/.test(name))
    refuse(
      `“${typed}” will not do as a name. Use 1 to ${ENTRY_NAME_LIMIT} characters, with a letter among them, and no brackets, commas or slashes.`,
    );
  return name;
}

/** The same name, however it is spelt. "Sneak and Hide" is "Sneak & Hide". */
export function namesake<T extends { name: string }>(items: readonly T[], typed: string): T | undefined {
  const fold = (name: string): string => foldName(name.replaceAll('&', ' and '));
  return items.find(({ name }) => fold(name) === fold(typed));
}

/** A sentence and a space, or nothing, for where a name that is not known may yet be a new one. */
export function didYouMean(typed: string, items: readonly Named[]): string {
  const nearest = nearestTo(typed, items);
  return nearest ? `Did you mean ${nearest.name}? ` : '';
}

/** The pair that has either of those two virtues, on either side. */
export function pairSharing<Pair extends VirtueEntry>(
  pairs: readonly Pair[],
  { name, opposite }: VirtueEntry,
): Pair | undefined {
  const sides = [{ name }, { name: opposite }];
  return pairs.find((pair) => namesake(sides, pair.name) ?? namesake(sides, pair.opposite));
}

export function saveEntry<Kind extends EntryKind>(saving: Change, kind: Kind, data: Entry<Kind>): void {
  const rows = rowsOf(saving.table, kind);
  const row = called(rows, data.name);
  if (row) saving.update('definitions', row.id, { data });
  else if (rows.length >= MOST_ENTRIES)
    refuse(`A campaign keeps ${MOST_ENTRIES} entries of each kind. Remove one first.`);
  else saving.insert('definitions', { kind: `retrofantasy.${kind}`, ownerId: null, name: data.name, data });
}

export function removeEntry(removing: Change, kind: EntryKind, name: string): void {
  const row =
    called(rowsOf(removing.table, kind), name) ??
    refuse(`${name} is a starter skill. The setting “Starter skills” takes those away.`);
  const next = kind === 'attribute' && entriesOf(removing.table).attribute.find(({ after }) => after === name);
  if (next)
    refuse(
      `${next.name} comes after ${name}, and nobody could buy it then. Remove it first, or change its after option.`,
    );
  removing.remove('definitions', row.id);
}

/** Skills and virtues that a hero brings along become the table's. */
export function adoptEntries(
  adopting: Change,
  { skills, virtues }: { skills: Entries['skill']; virtues: Entries['virtue'] },
): void {
  const known = entriesOf(adopting.table);
  for (const { name, stat, group } of skills)
    if (!namesake(known.skill, name)) saveEntry(adopting, 'skill', { name, stat, group, free: false });
  for (const { name, opposite } of virtues)
    if (!pairSharing(known.virtue, { name, opposite })) saveEntry(adopting, 'virtue', { name, opposite });
}
