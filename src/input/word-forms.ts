// What else a word that is searched for may be: the same with another ending, the end of a longer one, or mistyped.

import { stemmer } from 'stemmer';

/** In letters. */
const SHORTEST = { end: 3, typo: 4 };
/** "ing" ends a great many. */
const MOST_COMPOUNDS = 25;

const lengthOf = (word: string): number => [...word].length;

/** A stem is searched as a prefix, so "stori" loses its i to find "story". */
function stemOf(word: string): string {
  const stem = stemmer(word).replace(/(?<=...)[iy]$/, '');
  return stem.length >= 3 && word.startsWith(stem) ? stem : word;
}

/** Where an English ending changes the letters before it: mine and mining, spy and spies, thief and thieves. */
function respellingsOf(word: string): string[] {
  const [, beforeE] = /^(.{3,})e$/.exec(stemmer(word)) ?? [];
  const [, beforeY] = /^(.+?)(?:ie[sd]?|y(?:ing|ed|s)?)$/.exec(word) ?? [];
  const [, beforeF] = /^(.{2,})(?:fe?|ves)$/.exec(word) ?? [];
  return [
    ...(beforeE ? [`${beforeE}e`, `${beforeE}ing`] : []),
    ...(beforeY ? [`${beforeY}ie`, beforeY.length > 1 ? `${beforeY}y` : `${beforeY}ying`] : []),
    ...(beforeF ? [`${beforeF}f`, `${beforeF}ves`] : []),
  ];
}

/** How the word starts, whatever its ending. */
export function startsOf(word: string): string[] {
  const stem = stemOf(word);
  return [stem, ...respellingsOf(word).filter((start) => !start.startsWith(stem))];
}

/** Those of the words that end in this one: Moonblade for "blade". */
export function compoundsOf(word: string, wordsHolding: (end: string) => string[]): string[] {
  if (lengthOf(word) < SHORTEST.end) return [];
  const end = word.replace(/(?<=...)s$/, '');
  const compound = new RegExp(`^.{3,}${end}s?$`, 'u');
  return [...new Set(wordsHolding(end).filter((one) => compound.test(one)))].slice(0, MOST_COMPOUNDS);
}

/** The starts of known words, a line each, that are this one, give or take one letter changed, added, left out or swapped. */
export function withOneTypo(word: string, vocabulary: string): string[] {
  if (lengthOf(word) < SHORTEST.typo) return [];
  const stem = stemOf(word);
  const letters = [...(lengthOf(stem) > SHORTEST.typo ? stem : word)];
  const forms = letters.flatMap((letter, at) => {
    const [head, tail] = [letters.slice(0, at).join(''), letters.slice(at + 1)];
    const rest = tail.join('');
    return [
      `${head}.?${rest}`,
      `${head}.${letter}${rest}`,
      ...(tail[0] ? [`${head}${tail[0]}${letter}${tail.slice(1).join('')}`] : []),
    ];
  });
  return [...new Set(vocabulary.match(new RegExp(`^(?:${forms.join('|')})`, 'gmu')))];
}
