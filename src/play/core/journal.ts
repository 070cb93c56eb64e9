import type { Backwards } from '../../store/lookups.ts';
import type { Campaign, Entry } from './campaign.ts';
import { maySeeSecret } from './cards/dispatch.ts';
import type { Topic } from './change.ts';
import { isHost } from './hosts.ts';
import { namedIn } from './line.ts';

export interface LogFilter {
  topic?: Topic;
  characterId?: number;
}

export const NEWEST = Number.MAX_SAFE_INTEGER;

function namesHidden(campaign: Campaign, entry: Entry): boolean {
  return namedIn(entry.line).some((id) => campaign.store.find.identity(campaign.id, id)?.hidden);
}

/** A roll made as someone who is only in the notebook. Its own kind spares every other roll a look at its card. */
export const ROLL_AS_NOTE = 'roll.note';

const MAY_BE_AS_NOTE = new Set(['speech', 'speech.mend', ROLL_AS_NOTE, 'roll.correct', 'undo']);

/** The rows that an act of the notebook wrote, or the entry that a post or a roll was made as. */
function noteIdsOf(campaign: Campaign, { kind, cardId, changes }: Entry): number[] {
  if (kind.startsWith('note.')) return changes.rows.flatMap(({ table, id }) => (table === 'definitions' ? id : []));
  if (!MAY_BE_AS_NOTE.has(kind) || cardId === null) return [];
  return [(campaign.get('cards', cardId)?.state as { note?: { id: number } } | undefined)?.note?.id ?? []].flat();
}

function isHiddenNote(campaign: Campaign, data: unknown): boolean {
  const note = data as { hidden?: boolean; characterId?: number };
  const npc = note.characterId === undefined ? undefined : campaign.get('characters', note.characterId);
  return (npc && !npc.struck ? npc : note).hidden ?? false;
}

/** What was logged of an entry of the notebook is hidden with it, or with its NPC. */
export function concernsHiddenNote(campaign: Campaign, entry: Entry): boolean {
  // Who may read of a deletion was settled then.
  const ids = entry.kind === 'note.delete' ? [] : noteIdsOf(campaign, entry);
  if (ids.length === 0) return false;
  const rows = ids.flatMap((id) => campaign.get('definitions', id) ?? []);
  // A deleted entry may have been hidden until then.
  if (rows.length === 0) return entry.kind.startsWith('note.') && entry.undoneBy === null;
  return rows.some(({ data }) => isHiddenNote(campaign, data));
}

/** Secrecy is judged on reading, so revealing a roll or an NPC opens its entries too. */
export function isPublic(campaign: Campaign, entry: Entry): boolean {
  if (entry.audience !== 'everyone') return false;
  if (entry.cardId !== null && campaign.store.find.isSecret(campaign.id, entry.cardId)) return false;
  return !namesHidden(campaign, entry) && !concernsHiddenNote(campaign, entry);
}

/** Those that are public. A long fight repeats a few cards and names, so each mix of them is judged once. */
export function publicAmong(campaign: Campaign, entries: readonly Entry[]): Entry[] {
  const judged = new Map<string, boolean>();
  return entries.filter((entry) => {
    if (entry.kind !== 'fight') return isPublic(campaign, entry);
    const key = `${entry.audience} ${entry.cardId} ${namedIn(entry.line)}`;
    if (!judged.has(key)) judged.set(key, isPublic(campaign, entry));
    return judged.get(key);
  });
}

export function mayRead(campaign: Campaign, entry: Entry): boolean {
  if (entry.audience === 'nobody') return false;
  if (isPublic(campaign, entry) || isHost(campaign)) return true;
  if (namesHidden(campaign, entry)) return false;
  const card = entry.cardId === null ? undefined : campaign.get('cards', entry.cardId);
  return entry.actorId === campaign.myId || (entry.audience === 'everyone' && !!card && maySeeSecret(campaign, card));
}

/** Entries below `before`, newest first, fetched a page at a time and only as far as they are read. */
export function* readBackwards(before: number, fetch: (page: Backwards) => Entry[]): Generator<Entry> {
  const limit = 32;
  for (let from = before; ; ) {
    const page = fetch({ before: from, limit });
    yield* page;
    if (page.length < limit) return;
    from = page.at(-1)?.id ?? 0;
  }
}

export function entriesBefore(campaign: Campaign, before: number, filter: LogFilter = {}): Generator<Entry> {
  return readBackwards(before, (page) => campaign.store.entries.before(campaign.id, { ...filter, ...page }));
}

/** The entry that created a row. Entries are numbered after the rows that they make. */
export function creationOf(campaign: Campaign, { id }: { id: number }): Entry | undefined {
  return campaign.store.rows.journal
    .list(campaign.id, { after: id, limit: 8 })
    .find(({ changes }) => changes.rows.some((row) => row.id === id));
}

/** What the game derived from the numbers that an undo left. It goes with the acts whose rows it changed. */
export const AFTER_UNDO = 'undo.derived';

/** An entry that was undone and its undoing cancel out. */
export function stands(entry: Entry): boolean {
  return entry.undoneBy === null && entry.kind !== 'undo';
}
