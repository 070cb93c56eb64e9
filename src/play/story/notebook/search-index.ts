// What the index holds of each entry, fact and character. A write only marks its row as stale, so undo, import and
// erasure cannot leave the index wrong: whoever reads it first brings it up to date.

import { matchKey } from '../../../input/names.ts';
import { indexedWordsOf } from '../../../input/words.ts';
import type { Row } from '../../../store/registry.ts';
import type { Indexed, StaleRow } from '../../../store/search.ts';
import type { Store } from '../../../store/store.ts';
import type { Campaign } from '../../core/campaign.ts';
import { factText } from '../facts.ts';
import type { Listing, StoredNote } from './notes.ts';

const SOURCES: readonly string[] = ['definitions', 'facts', 'characters'] satisfies StaleRow['source'][];
const TURN_MS = 20;
/** A secret's words are stored again for each player who was told it, and an import could name thousands. */
const MOST_TOLD = 50;

export function listingOf({ id, data }: Row<'definitions'>): Listing {
  // Not checked: only play and a checked import write these.
  const { kind, hidden, toldTo, characterId, pictureId, closed } = data as StoredNote;
  // Most entries need only the first two, and every search reads them all.
  return { id, kind, characterId, pictureId, closed, ...(hidden && { hidden }), ...(toldTo.length > 0 && { toldTo }) };
}

function indexedName(name: string): Indexed {
  return { name, matchKey: matchKey(name), sections: [['name', indexedWordsOf(name)]] };
}

function indexedNote(row: Row<'definitions'>): Indexed {
  const { name, text, secrets } = row.data as StoredNote;
  const { sections, ...named } = indexedName(name);
  sections.push(['text', text.flatMap(({ said }) => indexedWordsOf(said))]);
  for (const secret of secrets) {
    const words = indexedWordsOf(secret.text.said);
    const told = [...new Set(secret.toldTo)].slice(-MOST_TOLD);
    for (const section of ['secret', ...told] as const) sections.push([section, words]);
  }
  return { ...named, listing: listingOf(row), sections };
}

function indexed({ rows, find }: Store, { source, campaignId, id }: StaleRow): Indexed {
  const note = source === 'definitions' && rows.definitions.get(campaignId, id);
  if (note) return indexedNote(note);
  const fact = source === 'facts' && rows.facts.get(campaignId, id);
  if (fact) return { sections: [['text', indexedWordsOf(factText(fact))]] };
  return indexedName(find.identity(campaignId, id)?.name ?? '');
}

/** In a transaction. It does at least one row, and gives false if the time ran out. */
export function updateIndex(store: Store, campaignId: number, milliseconds: number = Infinity): boolean {
  const end = performance.now() + milliseconds;
  for (;;) {
    const stale = store.search.staleRows(campaignId, 100);
    if (stale.length === 0) return true;
    for (const row of stale) {
      store.search.save(row, indexed(store, row));
      if (performance.now() > end) return false;
    }
  }
}

/** At a request's end, so that facts and characters do not pile up for whoever next opens the notebook. */
export function indexWhatWasWritten({ id, store, happenings }: Campaign): void {
  const written = happenings.flatMap((one) => (one.type === 'entry' ? one.entry.changes.rows : []));
  if (written.some(({ table }) => SOURCES.includes(table))) updateIndex(store, id, TURN_MS);
}

/** After many rows were written, so that no request has to wait for them all. Play goes on meanwhile. */
export async function updateIndexInTurns(store: Store, campaignId: number, goOn = (): boolean => true): Promise<void> {
  let isDone = false;
  while (!isDone && goOn()) isDone = await store.commit.run(() => updateIndex(store, campaignId, TURN_MS));
}
