// A new entry's name that may have been meant for another: a typo of it, or whole words of it.

import { distance } from 'fastest-levenshtein';
import { bareKey } from '../../../input/names.ts';
import { withoutArticle } from '../../../wording.ts';
import type { Campaign } from '../../core/campaign.ts';
import { type NamedListing, withNames } from './known.ts';
import { wordsOfKey } from './names.ts';
import type { Listing } from './notes.ts';

/** One letter makes another name of anything shorter. A part needs more, or Mill would be taken for Hill Fort. */
const SHORTEST_TYPO = { name: 4, word: 5 };

/** Digits anywhere, or at the end a Roman numeral, a number's word or a letter, as in "Guard B". */
const NUMBER = /\p{N}+|(?<= )(?:[ivx]+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten)$/gu;

/** One letter is changed, added or left out, or two side by side are swapped. */
function isSlip(typed: string, meant: string, shortest: number): boolean {
  if (typed.length < shortest || Math.abs(typed.length - meant.length) > 1) return false;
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

/** One slip leaves at least one of these whole, so only names that hold one need be read. */
function tracesOf(text: string, shortest: number): string[] {
  if (text.length < shortest) return [text];
  const letters = [...text];
  const middle = Math.floor(letters.length / 2);
  const part = (from: number, to?: number): string => letters.slice(from, to).join('');
  // Without the middle letter, no swap touches both halves. A short word has none to spare.
  if (letters.length > 4) return [part(0, middle), part(middle + 1)];
  return [part(0, 2), part(2), part(0, 1) + part(2, 3) + part(1, 2) + part(3)].filter(Boolean);
}

/** Those that it is a typo of, and then those that it is a part of. */
export function nearMisses(campaign: Campaign, listings: readonly Listing[], name: string): NamedListing[] {
  const typed = bareKey(name);
  const words = wordsOfKey(typed).sort((one, other) => other.length - one.length);
  const traces = words.map((word) => tracesOf(word, SHORTEST_TYPO.word));
  const [ofLongest] = traces;
  if (!ofLongest) return [];
  const sought = new Set(ofLongest.length > 1 ? ofLongest : [...ofLongest, ...tracesOf(typed, SHORTEST_TYPO.name)]);
  const isPartOf = (key: string): boolean =>
    // Splitting a name takes far longer than looking in it.
    traces.every((ofWord) => ofWord.some((trace) => key.includes(trace))) &&
    words.every((word) => wordsOfKey(key).some((one) => one === word || isSlip(word, one, SHORTEST_TYPO.word)));
  const [typos, parts]: [NamedListing[], NamedListing[]] = [[], []];
  for (const listing of new Set([...sought].flatMap((trace) => withNames(campaign, listings, trace)))) {
    const key = withoutArticle(listing.matchKey);
    const found = isSlip(typed, key, SHORTEST_TYPO.name) ? typos : isPartOf(key) && parts;
    if (found && !areNumberedApart(typed, key)) found.push(listing);
  }
  return [...typos, ...parts];
}
