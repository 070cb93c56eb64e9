// A new entry's name that may have been meant for another: a typo of it, or whole words of it.

import { distance } from 'fastest-levenshtein';
import { withoutArticle } from '../../../wording.ts';
import type { Campaign } from '../../core/campaign.ts';
import { type NamedListing, withNames } from './known.ts';
import { bareKey, wordsOfKey } from './names.ts';
import type { Listing } from './notes.ts';

/** One letter makes another name of anything shorter. A part needs more, or Mill would be taken for Hill Fort. */
const SHORTEST_TYPO = { name: 4, word: 5 };

/** Digits anywhere, or at the end a Roman numeral, a number's word or a letter, as in "Guard B". */
const NUMBER = /\p{N}+|(?<= )(?:[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)$/gu;

/** One letter is changed, added or left out, or two side by side are swapped. */
function isSlip(typed: string, meant: string, shortest: number): boolean {
  if (Math.max(typed.length, meant.length) < shortest || Math.abs(typed.length - meant.length) > 1) return false;
  const edits = distance(typed, meant);
  if (edits !== 2) return edits === 1;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === meant;
}

/** "Clue 2" follows "Clue 1", and "Clue". */
function areNumberedApart(one: string, other: string): boolean {
  const [ones, others] = [one, other].map((key) => key.match(NUMBER)?.join());
  const rest = (key: string): string => wordsOfKey(key.replace(NUMBER, ' ')).join(' ');
  return ones !== others && ((!!ones && !!others) || rest(one) === rest(other));
}

/** One slip in a word spares its start or its end, so only names with either need be read. */
function sharingHalf(campaign: Campaign, listings: readonly Listing[], words: string[]): Set<NamedListing> {
  const letters = [...words.reduce((longest, word) => (word.length > longest.length ? word : longest))];
  const middle = Math.floor((letters.length - 1) / 2);
  const halves = letters.length < 3 ? [letters] : [letters.slice(0, middle), letters.slice(middle + 1)];
  return new Set(halves.flatMap((half) => withNames(campaign, listings, half.join(''))));
}

/** Those that it is a typo of, and then those that it is a part of. */
export function nearMisses(campaign: Campaign, listings: readonly Listing[], name: string): NamedListing[] {
  const typed = bareKey(name);
  const words = wordsOfKey(typed);
  if (words.length === 0 || listings.length === 0) return [];
  const isPartOf = (whole: string[]): boolean =>
    words.every((word) => whole.some((one) => one === word || isSlip(word, one, SHORTEST_TYPO.word)));
  const [typos, parts]: [NamedListing[], NamedListing[]] = [[], []];
  for (const listing of sharingHalf(campaign, listings, words)) {
    const key = withoutArticle(listing.matchKey);
    const found = isSlip(typed, key, SHORTEST_TYPO.name) ? typos : isPartOf(wordsOfKey(key)) && parts;
    if (found && !areNumberedApart(typed, key)) found.push(listing);
  }
  return [...typos, ...parts];
}
