// The notebook as one reader may know it. A large one takes long to read, so only what is shown is read whole.

import { matchKey } from '../../../input/names.ts';
import { refuse } from '../../../refusal.ts';
import type { IndexedName } from '../../../store/search.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { blankNote, type Listing, NOTE, type Note, type StoredNote } from './notes.ts';
import { listingOf, updateIndex } from './search-index.ts';

export type NamedListing = Listing & IndexedName;

function storedListings({ id, store }: Campaign): Listing[] {
  // A snapshot cannot bring the index up to date.
  if (store.isSnapshot) return store.find.definitions(id, NOTE).map(listingOf);
  updateIndex(store, id);
  return store.search.listings(id) as Listing[];
}

/** Everything, hidden or not, oldest first. It may write to the index, so it needs a transaction or a snapshot. */
export function allListings(campaign: Campaign): Listing[] {
  const npcs = new Map(campaign.store.find.npcs(campaign.id).map((npc) => [npc.id, npc]));
  const listings = storedListings(campaign);
  for (const listing of listings.filter(({ characterId }) => characterId)) {
    const npc = npcs.get(listing.characterId ?? 0);
    if (npc) {
      listing.hidden = npc.hidden;
      npcs.delete(npc.id);
    }
    // The NPC's making may have been undone.
    else delete listing.characterId;
  }
  for (const { id, hidden, retired } of npcs.values())
    if (!retired) listings.push({ id, kind: 'person', hidden, characterId: id });
  return listings.sort((one, other) => one.id - other.id);
}

/** What the whole table knows. */
export function publicListings(campaign: Campaign): Listing[] {
  return allListings(campaign).filter(({ hidden }) => !hidden);
}

/** What the asker may know of. All searching, counting and linking starts from this, so none can give away the rest. */
export function knownListings(campaign: Campaign): Listing[] {
  if (isHost(campaign)) return allListings(campaign);
  const { myId = 0 } = campaign;
  return allListings(campaign).filter(({ hidden, toldTo }) => !hidden || toldTo?.includes(myId));
}

/** Adds their names to listings, but not in a snapshot. With `like`, only those whose name holds it or is held in it. */
export function withNames({ id, store }: Campaign, listings: readonly Listing[], like: string = ''): NamedListing[] {
  const names = store.search.namesLike(id, matchKey(like));
  const named: NamedListing[] = [];
  for (const listing of listings) {
    const name = names.get(listing.characterId ?? listing.id);
    if (name) named.push(Object.assign(listing, name));
  }
  return named;
}

/** With all its secrets. */
export function wholeNote(campaign: Campaign, { id, hidden = false, characterId }: Listing): Note {
  const stored = id === characterId ? blankNote('', 'person') : (campaign.need('definitions', id).data as StoredNote);
  const { characterId: _, ...note } = { id, ...stored, hidden };
  return characterId ? { ...note, name: campaign.nameOf(characterId), characterId } : note;
}

export function publicNote(campaign: Campaign, listing: Listing): Note {
  return { ...wholeNote(campaign, listing), toldTo: [], secrets: [] };
}

/** With only the secrets that the asker may read. */
export function knownNote(campaign: Campaign, listing: Listing): Note {
  const note = wholeNote(campaign, listing);
  if (isHost(campaign)) return note;
  const told = note.secrets.filter(({ toldTo }) => toldTo.includes(campaign.myId ?? 0));
  return { ...note, toldTo: [], secrets: told.map(({ text }) => ({ text, toldTo: [] })) };
}

/** A button of an NPC's blank entry finds its later row. */
export function listingNumbered(listings: readonly Listing[], id: number): Listing | undefined {
  return listings.find((one) => one.id === id || one.characterId === id);
}

export function noteIsGone(): never {
  refuse('That is not in the notebook any more. `/note list` shows what is.');
}

/** The whole entry, to change it, if the asker may know of it. */
export function noteNumbered(campaign: Campaign, id: number): Note {
  return wholeNote(campaign, listingNumbered(knownListings(campaign), id) ?? noteIsGone());
}
