// The part of a text that shows why a search found it.

import type { Phrase } from '../store/search.ts';
import { foldText, indexedWordsOf } from './words.ts';

/** After a space, or the punctuation of a script that has none. */
const BREAK = /(?<=[\s。、，])(?=\S)/;
const WORDS_BEFORE = 4;

/** From a few words before the first place that has one of the phrases. */
export function excerptOf(texts: readonly string[], phrases: readonly Phrase[]): string | undefined {
  const starts = phrases.flatMap(({ words }) => words.slice(0, 1));
  const isSought = (word: string): boolean =>
    phrases.some(({ words: [first = ''], isPrefix }) => (isPrefix ? word.startsWith(first) : word === first));
  for (const text of texts) {
    const folded = foldText(text).replaceAll('-', '');
    if (!starts.some((start) => folded.includes(start))) continue;
    const parts = text.split(BREAK);
    const at = parts.findIndex((part) => indexedWordsOf(part).some(isSought));
    if (at >= 0) return at > WORDS_BEFORE ? `…${parts.slice(at - WORDS_BEFORE).join('')}` : text;
  }
  return undefined;
}
