// Finds the places in a text that name something. It costs the text's length, however many names there are.

import { foldName } from '../../../input/names.ts';
import { type Called, ShortNames } from '../../../input/short-names.ts';
import { withoutArticle } from '../../../wording.ts';

/** In a script that puts no spaces between words, each character is one. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`;
const WORD = new RegExp(`${UNSPACED}|${LETTERS}`, 'gu');

interface Word {
  folded: string;
  /** What stands between it and the word before. */
  gap: string;
  start: number;
  end: number;
}

/** Most words are plain, and folding every one in full is a large part of a book's time. */
const fold = (text: string): string => (/^[a-z\d]*$/i.test(text) ? text.toLowerCase() : foldName(text));

function wordsIn(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const gap = text.slice(end, start);
    end = start + word.length;
    return { folded: fold(word), gap: fold(gap.trim()), start, end };
  });
}

/** As in the notebook, "The Old Mill" is also named by "the old mill's" and "Old Mills". */
export class NameFinder<Item extends { name: string }> {
  /** Null for what is only the start of a name. */
  private readonly known = new Map<string, Item | null>();
  private readonly shortNames: ShortNames<Item>;

  /** Of namesakes, the first is found. `people` are those of them who also go by a part of their name. */
  constructor(items: readonly Item[], people: readonly Item[] = []) {
    this.shortNames = new ShortNames(people);
    for (const item of items) {
      let key = '';
      for (const { folded, gap } of wordsIn(withoutArticle(item.name))) {
        key = key ? `${key}${gap} ${folded}` : folded;
        if (!this.known.has(key)) this.known.set(key, null);
      }
      if (key && !this.known.get(key)) this.known.set(key, item);
    }
  }

  /** The first place that names each, in order. The longest name wins. */
  find(text: string): Called<Item>[] {
    const words = wordsIn(text);
    const found = new Map<Item, Called<Item>>();
    const called = new Map(this.shortNames.find(text).map((one) => [one.start, one]));
    let reached = 0;
    for (const [index, { start }] of words.entries()) {
      const longest = start >= reached && (this.longestAt(words, index) ?? called.get(start));
      if (!longest) continue;
      reached = longest.end;
      if (!found.has(longest.item)) found.set(longest.item, { ...longest, start });
    }
    return [...found.values()];
  }

  private longestAt(words: Word[], first: number): { item: Item; end: number } | null {
    let longest = null;
    let key = '';
    for (let at = first, word = words[at]; word; word = words[++at]) {
      key = key ? `${key}${word.gap} ${word.folded}` : word.folded;
      const item = this.known.get(key) ?? (key.endsWith('s') && this.known.get(key.slice(0, -1)));
      if (item) longest = { item, end: word.end };
      if (!this.known.has(key)) break;
    }
    return longest;
  }
}
