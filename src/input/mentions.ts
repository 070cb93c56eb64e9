// Whether a text names something, as whole words. "The Old Mill" is also named by "the old mill's" and "Old Mill".

import type { Phrase } from '../store/search.ts';
import { withoutArticle } from '../wording.ts';
import { foldText, UNSPACED, wordsOf } from './words.ts';

const WORD_PART = /[\p{L}\p{N}]/u;

const bareName = (name: string): string => withoutArticle(foldText(name));

function isNamedIn(text: string, name: string): boolean {
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    const after = text.slice(at + name.length, at + name.length + 2).replace(/^s/, '');
    if (UNSPACED.test(name) || !WORD_PART.test(text.charAt(at - 1) + after.charAt(0))) return true;
  }
  return false;
}

/** For text that `foldText` has folded. */
export function namer(name: string): (folded: string) => boolean {
  const wanted = bareName(name);
  return (folded) => isNamedIn(folded, wanted);
}

/** Those of the items that any of the texts names. */
export function namedInTexts<T extends { name: string }>(texts: readonly string[], items: readonly T[]): T[] {
  const text = texts.map(foldText).join('\n');
  return items.filter(({ name }) => isNamedIn(text, bareName(name)));
}

/** A text that names it has one of these among its words. There are none for a name without letters or digits. */
export function phrasesNaming(name: string): Phrase[] {
  const words = wordsOf(bareName(name));
  const last = words.at(-1);
  if (!last) return [];
  // Other scripts go on with a mark, or without a space.
  if (/[^a-z\d]/.test(words.join(''))) return [{ words, isPrefix: true }];
  return [words, words.with(-1, `${last}s`)].map((words) => ({ words, isPrefix: false }));
}
