import { refuse, type Spot } from '../../refusal.ts';
import { LIMITS, withCommas } from '../limits.ts';

const UNTIDY = /[^ -_a-~]| {2}/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const GAPS = /[\s`\p{Cc}]+/gu;
const QUOTED = /^["'“”‘’„«]([^"“”]*)["'“”‘’»]$/;
const LOOKALIKES = new Map(
  Object.entries({
    '-': '‐‑‒–—―−﹣➖',
    '+': '﹢➕',
    '*': '×✕✖∗⋅',
    '/': '÷➗',
    k: 'кК\u212a',
    d: 'дД',
    ',': '、،',
  }).flatMap(([plain, others]) => [...others].map((other) => [other, plain] as const)),
);
/** The zeros of Arabic, Persian, Devanagari and Bengali keyboards. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6];
const FRACTION = /\.\d+|,\d+(?![\ddk])/y;
const SPACE = 0x20;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

function fold(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 0x80) return character.toLowerCase();
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0).toLowerCase();
  const zero = ZEROS.find((first) => code >= first && code <= first + 9);
  return zero ? `${code - zero}` : (LOOKALIKES.get(character) ?? character);
}

/** Refuses what is at `spot`, offering the input with `replacement` there if there is a likely one. */
export function refuseAt(spot: Spot, message: string, replacement?: string): never {
  if (replacement === undefined) refuse(message, { spot });
  const fix = spot.input.slice(0, spot.start) + replacement + spot.input.slice(spot.end);
  refuse(message, { spot: { ...spot, fix: fix.replace(/ +/g, ' ').trim() } });
}

/** A cursor over what someone typed. Its patterns are sticky and see lower case, plain signs and single spaces. */
export class Scanner {
  /** As typed, but for invisible characters, backticks and runs of spaces. Labels and spots come from here. */
  readonly typed: string;
  /** `typed`, folded character for character, so that a position means the same in both. */
  readonly text: string;
  /** The end of what has been read. */
  at = 0;

  constructor(input: string) {
    if (input.length > LIMITS.characters && [...input.slice(0, 2 * LIMITS.characters + 1)].length > LIMITS.characters) {
      refuse(`A roll can be ${LIMITS.characters} characters long. Shorten this one.`);
    }
    const untidy = UNTIDY.test(input);
    const tidy = (untidy ? input.replace(INVISIBLE, '').replace(GAPS, ' ') : input).trim();
    this.typed = isDigit(tidy.charCodeAt(0)) ? tidy : (QUOTED.exec(tidy)?.[1]?.trim() ?? tidy);
    this.text = untidy ? this.typed.replace(/[^ -@[-~]/g, fold) : this.typed.toLowerCase();
  }

  /** Where the next thing begins. */
  get next(): number {
    return this.pastSpace(this.at);
  }

  get atDigit(): boolean {
    return !this.done && isDigit(this.text.charCodeAt(this.next));
  }

  get done(): boolean {
    return this.next >= this.text.length;
  }

  peek(): string {
    return this.charAt(this.next);
  }

  /** What follows any digits that are next, and a space. It tells which patterns are worth trying at all. */
  peekPastDigits(): string {
    return this.charAt(this.pastSpace(this.pastDigits(this.next)));
  }

  /** Empty if there are none. */
  takeDigits(): string {
    const start = this.next;
    const end = this.pastDigits(start);
    if (end > start) this.at = end;
    return this.text.slice(start, end);
  }

  sees(pattern: RegExp, from = this.next): RegExpExecArray | null {
    pattern.lastIndex = from;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  spot(start: number, end = this.at): Spot {
    return { input: this.typed, start, end };
  }

  spotOf(match: RegExpExecArray): Spot {
    return this.spot(match.index, match.index + match[0].length);
  }

  /** The number whose digits were just read, which must be whole and within the limit. */
  whole(digits: string): number {
    const start = this.at - digits.length;
    const mark = this.charAt(this.at);
    const fraction = (mark === '.' || mark === ',') && this.sees(FRACTION, this.at)?.[0];
    if (fraction) {
      const fix = /^,\d{3}$/.test(fraction) ? digits + fraction.slice(1) : digits;
      refuseAt(this.spot(start, this.at + fraction.length), 'Use whole numbers, with no point or comma.', fix);
    }
    const value = Number(digits);
    if (Math.abs(value) > LIMITS.number) {
      refuseAt(this.spot(start), `Numbers go up to ${withCommas(LIMITS.number)}. Use a smaller one.`);
    }
    return value + 0;
  }

  /** Reading past a string's end is allowed, but takes V8 off its fast path. */
  private charAt(index: number): string {
    return index < this.text.length ? this.text.charAt(index) : '';
  }

  private pastSpace(index: number): number {
    return index < this.text.length && this.text.charCodeAt(index) === SPACE ? index + 1 : index;
  }

  private pastDigits(from: number): number {
    let end = from;
    while (end < this.text.length && isDigit(this.text.charCodeAt(end))) end++;
    return end;
  }
}
