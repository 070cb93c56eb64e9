import { distance } from 'fastest-levenshtein';
import { refuse } from '../refusal.ts';
import { listOf, withoutArticle } from '../wording.ts';

/** Anything picked by name. Autocomplete shows `label` and sends `#id`, though people may send the label itself. */
export interface Named {
  name: string;
  id?: number | string;
  label?: string;
  aliases?: readonly string[];
  /** Of `name`, where it is known already. */
  matchKey?: string;
}

/**
 * A name without case, accents, quotes, apostrophes, dashes and spacing. Stored keys are made with it, so it never
 * changes. To compare names, use `matchKey` or `sameName`.
 */
export function foldName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u200b\ufeff]/g, '')
    .replace(/[‘’‛ʼ`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\s‐-―−_-]+/g, ' ')
    .trim()
    .replace(/^(["'])(.+)\1$/, '$2')
    .replaceAll("'", '')
    .toLowerCase();
}

/** Emoji variants and joiners, Markdown's asterisks, and the vowel marks that Hebrew and Arabic mostly leave out. */
const UNTYPED = /[\p{Default_Ignorable_Code_Point}*\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u0652]/gu;
/** Letters with no accent to take off, as other keyboards type them. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '&': ' and ',
};
const RESPELLED = new RegExp(`[${Object.keys(SPELLINGS).join('')}]`, 'g');

/** For text in lower case. */
export function respelled(text: string): string {
  return text.replace(RESPELLED, (letter) => SPELLINGS[letter] ?? letter);
}

/** A large pack's names are compared again at every keystroke, and folding them is most of that work. */
const knownKeys = new Map<string, string>();
const KEYS_KEPT = 20_000;

/** Equal for names that people would call the same. Only the search index stores it, which a migration can renew. */
export function matchKey(name: string): string {
  const known = knownKeys.get(name);
  if (known !== undefined) return known;
  const folded = foldName(name);
  const loose = respelled(folded.replace(UNTYPED, ''));
  const key = loose.replace(/ {2,}/g, ' ').trim() || folded;
  if (knownKeys.size >= KEYS_KEPT) knownKeys.clear();
  if (name.length <= 100) knownKeys.set(name, key);
  return key;
}

/** Equal for a name with and without its article. */
export function bareKey(name: string): string {
  return withoutArticle(matchKey(name));
}

export function sameName(one: string, other: string): boolean {
  return matchKey(one) === matchKey(other);
}

const keysOf = ({ name, aliases = [], matchKey: key = matchKey(name) }: Named): string[] => [
  key,
  ...aliases.map(matchKey),
];

/** Of stored names that differ only in what `matchKey` ignores, each can still be picked by typing it exactly. */
function closestSpelled<T extends Named>(typed: string, matches: T[]): T[] {
  const exact = matches.length > 1 ? matches.filter(({ name }) => foldName(name) === foldName(typed)) : [];
  return exact.length > 0 ? exact : matches;
}

/** The best matches: an id, an exact name or label, a prefix, or the start of a later word, in that order. */
export function matchesOf<T extends Named>(typed: string, items: readonly T[]): T[] {
  const wanted = matchKey(typed);
  if (!wanted) return [];
  const keyed = items.map((item) => ({ item, keys: keysOf(item) }));
  const tests: ((entry: { item: T; keys: string[] }) => boolean)[] = [
    ({ item }) => item.id !== undefined && typed.trim() === `#${item.id}`,
    ({ keys }) => keys[0] === wanted,
    ({ item, keys }) => keys.includes(wanted) || (item.label !== undefined && matchKey(item.label) === wanted),
    ({ item }) => item.id !== undefined && typed.trim() === String(item.id),
    ({ keys }) => keys.some((key) => key.startsWith(wanted)),
    ({ keys }) => keys.some((key) => key.includes(` ${wanted}`)),
  ];
  for (const test of tests) {
    const matches = keyed.filter(test).map(({ item }) => item);
    if (matches.length > 0) return closestSpelled(typed, matches);
  }
  return [];
}

/** Two letters in each other's place are one slip of the finger, though two edits. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  return edits === 2 && [...one].sort().join('') === [...other].sort().join('') ? 1 : edits;
}

/** What a typo probably meant: at most one slip in three letters, so that Stealth is not taken for Strength. */
export function nearestTo<T extends Named>(typed: string, items: readonly T[]): T | undefined {
  const wanted = matchKey(typed);
  // One character in place of another, as 狼 for 熊, is another name.
  const allowed = [...wanted].length < 2 ? 0 : Math.max(1, Math.floor(wanted.length / 3));
  let nearest: T | undefined;
  let fewest = allowed + 1;
  for (const item of items) {
    for (const key of keysOf(item)) {
      const slips = Math.abs(key.length - wanted.length) < fewest ? slipsBetween(wanted, key) : fewest;
      if (slips < fewest) [nearest, fewest] = [item, slips];
    }
  }
  return nearest;
}

/** A name that may be the same thing in another form: a typo, or Climbing for Climb. It is worth asking about. */
export function similarName<T extends Named>(typed: string, items: readonly T[]): T | undefined {
  const stem = stemOf(typed);
  return items.find(({ name }) => stemOf(name) === stem) ?? nearestTo(typed, items);
}

/** Ride, Riding and Rider share one, as do Swim and Swimming. */
function stemOf(name: string): string {
  return matchKey(name)
    .replace(/(?<=[a-z]{3})(?:ing|ers?|ery|ed|es|e|s|y)\b/g, '')
    .replace(/([a-z])\1\b/g, '$1')
    .replaceAll(' ', '');
}

function some(items: readonly Named[]): string {
  const names = items.slice(0, 8).map(({ name, label }) => label ?? name);
  return listOf(items.length > names.length ? [...names, 'another'] : names, 'or');
}

/** Undefined if nothing matches. Several matches are never guessed between. */
export function findName<T extends Named>(typed: string, items: readonly T[]): T | undefined {
  const matches = matchesOf(typed, items);
  if (matches.length > 1)
    refuse(`“${typed}” could be ${some(matches)}. Which one? Type more of the name, or pick it from the list.`);
  return matches[0];
}

/** `noun` completes "There is no … called". */
export function resolveName<T extends Named>(typed: string, items: readonly T[], noun: string): T {
  const match = findName(typed, items);
  if (match) return match;
  const nearest = nearestTo(typed, items);
  const next = nearest ? ` Did you mean ${nearest.name}?` : items.length > 0 ? ` Try ${some(items)}.` : '';
  return refuse(`There is no ${noun} called “${typed}”.${next}`);
}

/** Those whose names start with what was typed, then those that contain it. */
export function namesContaining<T extends Named>(typed: string, items: readonly T[]): T[] {
  const wanted = matchKey(typed);
  const found = items
    .map((item) => ({ item, keys: keysOf(item) }))
    .filter(({ keys }) => keys.some((key) => key.includes(wanted)));
  const place = ({ keys }: { keys: string[] }): number => (keys[0]?.startsWith(wanted) ? 0 : 1);
  return found.sort((one, other) => place(one) - place(other)).map(({ item }) => item);
}

/** For autocomplete. */
export function suggestNames(typed: string, items: readonly Named[]): { name: string; value: string }[] {
  return namesContaining(typed, items).map(({ id, name, label }) => ({
    name: label ?? name,
    value: id === undefined ? name : `#${id}`,
  }));
}

/** For an option where any other name makes something new, so that a prefix must not match. */
export function exactName<T extends Named>(typed: string, items: readonly T[]): T | undefined {
  const wanted = matchKey(typed);
  const matches = items.filter(
    ({ id, name, label }) =>
      typed.trim() === `#${id}` || matchKey(name) === wanted || (label !== undefined && matchKey(label) === wanted),
  );
  return closestSpelled(typed, matches)[0];
}
