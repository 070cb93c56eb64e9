// Ranked search that forgives typos and word endings.

import type { Phrase } from '../store/search.ts';
import { withoutArticle } from '../wording.ts';
import { bareKey } from './names.ts';
import { compoundsOf, startsOf, withOneTypo } from './word-forms.ts';
import { type Term, termsOf, wordsOf } from './words.ts';

export interface Searched {
  id: number;
  /** The row whose name it goes by, if not its own. */
  characterId?: number;
}

/** It may hold more than the items that are searched. The rest change neither the result nor its order. */
export interface WordIndex {
  /** The rows that have any of the phrases. */
  rowsWith(phrases: readonly Phrase[]): Record<'inName' | 'inText', ReadonlySet<number>>;
  /** By row, at least the names that hold this key. */
  namesLike(key: string): ReadonlyMap<number, { matchKey: string }>;
  /** Its words, a line each. */
  vocabulary(): string;
}

export interface Found<T> {
  /** Best first. Ties keep their order. */
  items: T[];
  /** The typed words that nothing has, and that were taken for typos. */
  guessed: string[];
  /** What was looked for in the end. */
  phrases: Phrase[];
}

const FILLER = new Set(
  `a about an and are at did do does for from how i in is it know of on or that the to was we were what when where
  which who why with`.split(/\s+/),
);
const MOST_WORDS = 6;

const starting = (word: string): Phrase => ({ words: [word], isPrefix: true });

interface Reading {
  phrases: Phrase[];
  isGuess?: boolean;
}

/** Likeliest first. Each is worked out only if nothing has the one before. */
function* readingsOf({ words }: Term, items: readonly Searched[], index: WordIndex): Generator<Reading> {
  const [first = ''] = words;
  const inNames = (part: string): string[] => {
    // The vocabulary is read next in any case, and mostly spares reading the names.
    if (!index.vocabulary().includes(part)) return [];
    const names = index.namesLike(part);
    const named = items.map(({ id, characterId }) => names.get(characterId ?? id)).filter((name) => !!name);
    return named.flatMap((name) => wordsOf(name.matchKey));
  };
  if (words.length === 1) {
    yield { phrases: startsOf(first).map(starting) };
    yield { phrases: compoundsOf(first, inNames).map((word) => ({ words: [word], isPrefix: false })) };
  } else yield { phrases: [{ words: words.slice(0, -1), isPrefix: true }] };
  // One typo leaves half of a long run as it was.
  const middle = words.length >> 1;
  const halves = [words.slice(0, middle - 1), words.slice(middle)].map((words) => ({ words, isPrefix: true }));
  yield { phrases: middle > 1 ? halves : withOneTypo(first, index.vocabulary()).map(starting), isGuess: true };
}

/** How well each item has one term: best in its name, and better the fewer others have it. */
function weigh(term: Term, items: readonly Searched[], index: WordIndex): Reading & { scoreAt(at: number): number } {
  for (const reading of readingsOf(term, items, index)) {
    if (reading.phrases.length === 0) continue;
    const { inName, inText } = index.rowsWith(reading.phrases);
    const weights = items.map(({ id, characterId }) => (inName.has(characterId ?? id) ? 4 : inText.has(id) ? 1 : 0));
    const holders = weights.filter(Boolean).length;
    const rarity = Math.log(1 + items.length / (1 + holders));
    if (holders > 0) return { ...reading, scoreAt: (at) => (weights[at] ?? 0) * rarity };
  }
  return { phrases: [], scoreAt: () => 0 };
}

/** For "mill": The Mill, then The Old Mill, then Millbrook. */
function nameBonus(name: string, wanted: string): number {
  const bare = withoutArticle(name);
  if (bare === wanted) return 300;
  return ` ${bare} `.includes(` ${wanted} `) ? 200 : bare.startsWith(wanted) || name.startsWith(wanted) ? 100 : 0;
}

/** Items with every word are preferred; failing those, any word will do. */
export function searchText<T extends Searched>(typed: string, items: readonly T[], index: WordIndex): Found<T> {
  const all = termsOf(typed);
  const meant = all.filter(({ text }) => !FILLER.has(text));
  const terms = (meant.length > 0 ? meant : all).slice(0, MOST_WORDS);
  const weighed = terms.map((term) => weigh(term, items, index));
  const wanted = bareKey(typed);
  const names = index.namesLike(wanted);
  const found: Record<'withAll' | 'withSome', { item: T; score: number }[]> = { withAll: [], withSome: [] };
  items.forEach((item, at) => {
    const name = wanted && names.get(item.characterId ?? item.id);
    let score = name ? nameBonus(name.matchKey, wanted) : 0;
    let hasAll = true;
    for (const { scoreAt } of weighed) {
      const forTerm = scoreAt(at);
      score += forTerm;
      hasAll &&= forTerm > 0;
    }
    if (score > 0) found[hasAll ? 'withAll' : 'withSome'].push({ item, score });
  });
  const best = found.withAll.length > 0 ? found.withAll : found.withSome;
  return {
    items: best.sort((one, other) => other.score - one.score).map(({ item }) => item),
    guessed: terms.filter((_, at) => weighed[at]?.isGuess).map(({ text }) => text.normalize()),
    phrases: weighed.flatMap(({ phrases }) => phrases),
  };
}
