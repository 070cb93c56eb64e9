import type { Spot } from '../../refusal.ts';
import { refuseAt, type Scanner } from './scanner.ts';
import { DICE, nearest, numberNamed, sticky, VERSUS, WORD_END } from './words.ts';

/** What a game or a sheet makes of the words that may follow `vs`. */
export interface Vocabulary {
  /** The number that one or two lower-case words stand for. */
  target(name: string): number | undefined;
  /** Words that are meant as targets, with or without a known value. Typos are matched against them. */
  names: readonly string[];
  /** What to type instead of a target that means nothing. */
  advice: string;
}

export interface Target {
  value: number;
  /** `vs` leaves the direction to the game. */
  comparison: 'vs' | 'at-least' | 'at-most';
  /** The word or sign that compares. */
  spot: Spot;
}

const AT_LEAST = '> ?=|= ?>|≥|⩾';
const AT_MOST = '< ?=|= ?<|≤|⩽';
const UNDER = `(?:at or )?under(?: or equal(?: to)?)?${WORD_END}`;
const COMPARISON = sticky(
  String.raw`(?:(?:${VERSUS})\.? ?)?(?:(${AT_LEAST})|(${AT_MOST}|${UNDER})):?|(?:${VERSUS})${WORD_END}\.?(?: ?[:=])?`,
);
const FILLER = /(?:dc|tn|ac|difficulty|target)(?![a-z]):?(?= ?\w)/y;
const NUMBER = /[-+]?\d+/y;
const STARTS_DICE = sticky(DICE);
const WORD = sticky(String.raw`\p{L}+${WORD_END}`);
const TWO_WORDS = sticky(String.raw`\p{L}+[ -]\p{L}+${WORD_END}`);
const JOINED = /vs([a-z]+)/y;
const EVERYDAY = /^(?:against|under)$/;

/** A comparison with nothing usable after it. `doubt` refuses it, should the roll turn out to have no other target. */
export interface Untargeted {
  doubt: (() => never) | null;
}

/** Reads `vs 12`, `under STR` or `>= 7`. Gives null, having read nothing, if no comparison is next. */
export function parseTarget(scanner: Scanner, vocabulary: Vocabulary, inLabel: boolean): Target | Untargeted | null {
  const joined = scanner.sees(JOINED)?.[1];
  const match = scanner.take(joined && vocabulary.target(joined) !== undefined ? /vs/y : COMPARISON);
  if (!match) return null;
  const spot = scanner.spotOf(match);
  scanner.take(FILLER);
  const value = parseValue(scanner, vocabulary);
  const everyday = inLabel && EVERYDAY.test(match[0]);
  if (value !== undefined) return { value, comparison: match[1] ? 'at-least' : match[2] ? 'at-most' : 'vs', spot };

  const word = scanner.sees(WORD);
  const meant = word ? (numberNamed(word[0])?.toString() ?? nearest(word[0], vocabulary.names)) : undefined;
  const doubt = (): never => {
    if (!word) refuseAt(spot, `“${match[0]}” needs a target after it. ${vocabulary.advice}`, '');
    const name = scanner.spotOf(word);
    const message = `I have no number for “${scanner.typed.slice(name.start, name.end)}”. ${vocabulary.advice}`;
    if (meant === undefined) refuseAt(name, `${message} Words after # are only a label.`);
    refuseAt(name, message, meant === word[0] ? undefined : meant);
  };
  // "Hide under the bed" is only a label.
  return { doubt: everyday && word && meant === undefined ? null : doubt };
}

function parseValue(scanner: Scanner, vocabulary: Vocabulary): number | undefined {
  const dice = scanner.sees(STARTS_DICE);
  if (dice) refuseAt(scanner.spotOf(dice), 'A target is a number, not dice. Roll those first and use their total.');
  const digits = scanner.take(NUMBER)?.[0];
  if (digits) return scanner.whole(digits);
  for (const pattern of [TWO_WORDS, WORD]) {
    const name = scanner.sees(pattern)?.[0];
    const value = name === undefined ? undefined : vocabulary.target(name.replace('-', ' ').toLowerCase());
    if (value === undefined) continue;
    scanner.take(pattern);
    return value;
  }
  return undefined;
}
