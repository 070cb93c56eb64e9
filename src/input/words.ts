// A text as the words that search knows it by. The notebook's index stores them.

import { respelled } from './names.ts';

/** Of the scripts that put no spaces between words, and Korean, which joins many. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
const UNSPACED_RUN = new RegExp(String.raw`((?:${UNSPACED.source}\p{M}*)+)`, 'u');
/** Folding takes a Korean syllable apart into its letters. */
const CHARACTER = /[\u1100-\u115f][\u1160-\u11ff]*|.\p{M}*/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** Accents, apostrophes, soft hyphens, and the vowel marks that Hebrew and Arabic mostly leave out. */
const UNTYPED = /[\u0300-\u036f'’ʼ\u00ad\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u0652]/g;

/** Less than `matchKey` does to a name, which would take several times as long over a thousand posts. */
export function foldText(text: string): string {
  return respelled(text.normalize('NFKD').replace(UNTYPED, '').toLowerCase());
}

function split(text: string, wordsOfRun: (characters: string[]) => string[]): string[] {
  return (foldText(text).match(WORD) ?? []).flatMap((word) => {
    if (!UNSPACED.test(word)) return word;
    // The runs are at the odd places.
    return word
      .split(UNSPACED_RUN)
      .flatMap((part, place) => (place % 2 ? wordsOfRun(part.match(CHARACTER) ?? []) : part || []));
  });
}

const withNext = (characters: string[]): string[] => characters.map((one, at) => one + (characters[at + 1] ?? ''));

/** Where a script has no spaces, a word may start at any character, so each counts as one together with the next. */
export function wordsOf(text: string): string[] {
  return split(text, withNext);
}

/** The same for what is looked for, where a run's last character alone would match too much. */
export function wordsSought(typed: string): string[] {
  return split(typed, (characters) => withNext(characters).slice(0, Math.max(1, characters.length - 1)));
}
