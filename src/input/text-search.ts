// Ranked search that forgives typos and word endings.

import { stemmer } from 'stemmer';
import { matchKey } from './names.ts';
import { wordsSought } from './words.ts';

export interface Searched {
  id: number;
  /** The row whose name it goes by, if not its own. */
  characterId?: number;
}

/** It may hold more than the items that are searched. The rest change neither the result nor its order. */
export interface WordIndex {
  /** The rows with a word that has any of these starts. */
  rowsWith(starts: readonly string[]): Record<'inName' | 'inText', ReadonlySet<number>>;
  /** By row, at least the names that start with this key. */
  namesLike(key: string): ReadonlyMap<number, { matchKey: string }>;
  /** Its words, a line each. */
  vocabulary(): string;
}

const FILLER = new Set('a an and at for in is of on or the to was what where who'.split(' '));
const MOST_WORDS = 6;
const SHORTEST_TYPO = 4;

/** A stem is searched as a prefix, so "stori" loses its i to find "story". */
function stemOf(word: string): string {
  const stem = stemmer(word).replace(/(?<=...)[iy]$/, '');
  return stem.length >= 3 && word.startsWith(stem) ? stem : word;
}

/** The starts of known words that are this one, give or take one letter changed, added, left out or swapped. */
function withOneTypo(word: string, index: WordIndex): string[] {
  const letters = [...word];
  const forms = letters.flatMap((letter, at) => {
    const [head, tail] = [letters.slice(0, at).join(''), letters.slice(at + 1)];
    const rest = tail.join('');
    return [
      `${head}.?${rest}`,
      `${head}.${letter}${rest}`,
      ...(tail[0] ? [`${head}${tail[0]}${letter}${tail.slice(1).join('')}`] : []),
    ];
  });
  return [...new Set(index.vocabulary().match(new RegExp(`^(?:${forms.join('|')})`, 'gmu')))];
}

/** How well each item has one word: best in its name, and better the fewer others have it. */
function scoresFor(word: string, items: readonly Searched[], index: WordIndex): (at: number) => number {
  const weigh = (starts: string[]): number[] => {
    const { inName, inText } = index.rowsWith(starts);
    return items.map(({ id, characterId }) => (inName.has(characterId ?? id) ? 4 : inText.has(id) ? 1 : 0));
  };
  const stem = stemOf(word);
  let weights = weigh([stem]);
  if (!weights.some(Boolean) && word.length >= SHORTEST_TYPO)
    weights = weigh(withOneTypo(stem.length > SHORTEST_TYPO ? stem : word, index));
  const rarity = Math.log(1 + items.length / (1 + weights.filter(Boolean).length));
  return (at) => (weights[at] ?? 0) * rarity;
}

/** Best first. Items with every word are preferred; failing those, any word will do. Ties keep their order. */
export function searchText<T extends Searched>(typed: string, items: readonly T[], index: WordIndex): T[] {
  const all = wordsSought(typed);
  const meant = all.filter((word) => !FILLER.has(word));
  const byWord = (meant.length > 0 ? meant : all).slice(0, MOST_WORDS).map((word) => scoresFor(word, items, index));
  const phrase = matchKey(typed);
  const names = index.namesLike(phrase);
  const found: Record<'withAll' | 'withSome', { item: T; score: number }[]> = { withAll: [], withSome: [] };
  items.forEach((item, at) => {
    const name = phrase ? names.get(item.characterId ?? item.id)?.matchKey : undefined;
    let score = name === phrase ? 200 : name?.startsWith(phrase) ? 100 : 0;
    let hasAll = true;
    for (const scoreAt of byWord) {
      const forWord = scoreAt(at);
      score += forWord;
      hasAll &&= forWord > 0;
    }
    if (score > 0) found[hasAll ? 'withAll' : 'withSome'].push({ item, score });
  });
  const best = found.withAll.length > 0 ? found.withAll : found.withSome;
  return best.sort((one, other) => other.score - one.score).map(({ item }) => item);
}
