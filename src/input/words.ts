// A text as the words that search knows it by. The notebook's index stores them.

import { respelled } from './names.ts';

/** Of the scripts that put no spaces between words, and Korean, which joins many. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
const UNSPACED_RUN = new RegExp(String.raw`((?:${UNSPACED.source}\p{M}*)+)`, 'u');
/** Folding takes a Korean syllable apart into its letters. */
const CHARACTER = /[\u1100-\u115f][\u1160-\u11ff]*|.\p{M}*/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const HYPHENATED = new RegExp(`${WORD.source}(?:[-‐]${WORD.source})*`, 'gu');
/** Accents, apostrophes, soft hyphens, the marks of emojis, and the vowels that Hebrew and Arabic mostly leave out. */
const UNTYPED = /[\u0300-\u036f\ufe0e-\ufe0f\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652'’ʼ\u00ad\u0640]/g;
const KEYCAP = '\u20e3';

/** Less than `matchKey` does to a name, which would take several times as long over a thousand posts. */
export function foldText(text: string): string {
  return respelled(text.normalize('NFKD').replace(UNTYPED, '').replaceAll(KEYCAP, ' ').toLowerCase());
}

/** A word, or where a script has no spaces a run of its characters. */
export interface Term {
  text: string;
  /** In a run a word may start at any character, so each counts as one together with the next. */
  words: string[];
}

function termsIn(word: string): Term[] {
  if (!UNSPACED.test(word)) return [{ text: word, words: [word] }];
  // The runs are at the odd places.
  return word.split(UNSPACED_RUN).flatMap((text, place) => {
    const characters = place % 2 ? (text.match(CHARACTER) ?? []) : [text];
    return text ? { text, words: characters.map((one, at) => one + (characters[at + 1] ?? '')) } : [];
  });
}

export function termsOf(text: string): Term[] {
  return (foldText(text).match(WORD) ?? []).flatMap(termsIn);
}

export function wordsOf(text: string): string[] {
  const words = foldText(text).match(WORD) ?? [];
  return UNSPACED.test(words.join('')) ? words.flatMap(termsIn).flatMap((term) => term.words) : words;
}

/** Its words in order, and then each hyphenated one as a whole: "innkeeper" finds an inn-keeper. */
export function indexedWordsOf(text: string): string[] {
  const compounds = /[-‐‑]/.test(text) ? (foldText(text).match(HYPHENATED) ?? []) : [];
  const joined = compounds.filter((one) => /[-‐]/.test(one) && !UNSPACED.test(one));
  return [...wordsOf(text), ...joined.map((one) => one.replace(/[-‐]/g, ''))];
}
