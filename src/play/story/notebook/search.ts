// Searching the notebook and the facts, and suggesting entries.

import { namesContaining } from '../../../input/names.ts';
import { type Searched, searchText, type WordIndex } from '../../../input/text-search.ts';
import type { Section } from '../../../store/search.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { factText } from '../facts.ts';
import { knownListings, knownNote, withNames } from './known.ts';
import { type Listing, type NoteKind, noteLabel } from './notes.ts';

const MOST_SUGGESTED = 25;
/** More than a message has room for. */
const MOST_FACTS = 50;

export interface FoundFacts {
  best: string[];
  count: number;
}

/** The passages that the asker may read, of an entry that they know of. */
export function knownSections(campaign: Campaign): Section[] {
  const secrets = isHost(campaign) ? 'secret' : campaign.myId;
  return secrets ? ['text', secrets] : ['text'];
}

/** `items` must come from the notebook's listings, since reading those brings the index up to date. */
export function searchAmong<T extends Searched>(campaign: Campaign, typed: string, items: readonly T[]): T[] {
  const { id, store } = campaign;
  const passages = knownSections(campaign);
  let vocabulary: string | undefined;
  const index: WordIndex = {
    rowsWith(starts) {
      const phrases = starts.map((start) => ({ words: [start], isPrefix: true }));
      return {
        inName: store.search.rowsWith(id, ['name'], phrases),
        inText: store.search.rowsWith(id, passages, phrases),
      };
    },
    namesLike: (key) => store.search.namesLike(id, key),
    vocabulary() {
      vocabulary ??= store.search.vocabulary(id);
      return vocabulary;
    },
  };
  return searchText(typed, items, index);
}

/** Best first, or without a search the newest. Facts are searched too, unless a kind is asked for. */
export function findNotes(
  campaign: Campaign,
  search: string,
  kind?: NoteKind,
): { listings: Listing[]; facts: FoundFacts } {
  const listings = knownListings(campaign)
    .filter((listing) => !kind || listing.kind === kind)
    .reverse();
  if (!search)
    return {
      listings: listings.sort((one, other) => Number(one.closed ?? false) - Number(other.closed ?? false)),
      facts: { best: [], count: 0 },
    };
  // In one search, so that a word which only a fact has is not taken for a typo.
  const allFacts = kind ? [] : campaign.store.find.factNumbers(campaign.id).reverse();
  const found = searchAmong<Listing | { id: number }>(campaign, search, [
    ...listings,
    ...allFacts.map((id) => ({ id })),
  ]);
  const facts = found.filter((one) => !('kind' in one));
  return {
    listings: found.filter((one) => 'kind' in one),
    facts: {
      best: facts.slice(0, MOST_FACTS).map(({ id }) => factText(campaign.need('facts', id))),
      count: facts.length,
    },
  };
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
