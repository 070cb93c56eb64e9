// Searching the notebook and the facts, and suggesting entries.

import { excerptOf } from '../../../input/excerpt.ts';
import { namesContaining } from '../../../input/names.ts';
import { type Found, type Searched, searchText, type WordIndex } from '../../../input/text-search.ts';
import type { Section } from '../../../store/search.ts';
import type { Said } from '../../../store/stored.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { factText } from '../facts.ts';
import { knownListings, knownNote, withNames } from './known.ts';
import { type Listing, type Note, type NoteKind, noteLabel } from './notes.ts';

const MOST_SUGGESTED = 25;
/** More than a message has room for. */
const MOST_FACTS = 50;

export interface FoundNotes extends Omit<Found<Listing>, 'items'> {
  listings: Listing[];
  facts: { best: string[]; count: number };
}

/** An entry in a list, with the words that it was found by, or else its first. */
export interface ListedNote {
  note: Note;
  excerpt: string | undefined;
  isSecret: boolean;
}

/** The passages that the asker may read, of an entry that they know of. */
export function knownSections(campaign: Campaign): Section[] {
  const secrets = isHost(campaign) ? 'secret' : campaign.myId;
  return secrets ? ['text', secrets] : ['text'];
}

/** `items` must come from the notebook's listings, since reading those brings the index up to date. */
function search<T extends Searched>(campaign: Campaign, typed: string, items: readonly T[]): Found<T> {
  const { id, store } = campaign;
  const passages = knownSections(campaign);
  let vocabulary: string | undefined;
  const index: WordIndex = {
    rowsWith: (phrases) => ({
      inName: store.search.rowsWith(id, ['name'], phrases),
      inText: store.search.rowsWith(id, passages, phrases),
    }),
    namesLike: (key) => store.search.namesLike(id, key),
    vocabulary() {
      vocabulary ??= store.search.vocabulary(id);
      return vocabulary;
    },
  };
  return searchText(typed, items, index);
}

export function searchAmong(campaign: Campaign, typed: string, listings: readonly Listing[]): Listing[] {
  return search(campaign, typed, listings).items;
}

/** Best first, or without a search the newest. Facts are searched too, unless a kind is asked for. */
export function findNotes(campaign: Campaign, typed: string, kind?: NoteKind): FoundNotes {
  const listings = knownListings(campaign)
    .filter((listing) => !kind || listing.kind === kind)
    .reverse();
  if (!typed) {
    listings.sort((one, other) => Number(one.closed ?? false) - Number(other.closed ?? false));
    return { listings, facts: { best: [], count: 0 }, guessed: [], phrases: [] };
  }
  // In one search, so that a word which only a fact has is not taken for a typo.
  const allFacts = kind ? [] : campaign.store.find.factNumbers(campaign.id).reverse();
  const { items, ...how } = search<Listing | { id: number }>(campaign, typed, [
    ...listings,
    ...allFacts.map((id) => ({ id })),
  ]);
  const facts = items.filter((one) => !('kind' in one));
  const best = facts.slice(0, MOST_FACTS).map(({ id }) => factText(campaign.need('facts', id)));
  return { ...how, listings: items.filter((one) => 'kind' in one), facts: { best, count: facts.length } };
}

export function listedNote(campaign: Campaign, listing: Listing, { phrases }: FoundNotes): ListedNote {
  const note = knownNote(campaign, listing);
  const excerptIn = (passages: Said[]): string | undefined =>
    excerptOf(
      passages.map(({ said }) => said),
      phrases,
    );
  const told = excerptIn(note.text);
  const secret = told ? undefined : excerptIn(note.secrets.map(({ text }) => text));
  return { note, excerpt: told ?? secret ?? note.text[0]?.said, isSecret: !!secret };
}

function suggested(campaign: Campaign, listings: Listing[]): { name: string; value: string }[] {
  return listings
    .slice(0, MOST_SUGGESTED)
    .map((listing) => ({ name: noteLabel(knownNote(campaign, listing)), value: `#${listing.id}` }));
}

export function suggestNotes(campaign: Campaign, typed: string): { name: string; value: string }[] {
  const listings = knownListings(campaign).reverse();
  return suggested(campaign, typed.trim() ? searchAmong(campaign, typed, listings) : listings);
}

/** By name alone, where any other name would start a new entry. */
export function suggestNoteNames(campaign: Campaign, typed: string): { name: string; value: string }[] {
  const listings = knownListings(campaign).reverse();
  return suggested(campaign, typed ? namesContaining(typed, withNames(campaign, listings, typed)) : listings);
}
