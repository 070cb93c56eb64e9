import type { Spot } from '../../refusal.ts';
import { codeDice, type Pool, plainDice } from '../expression.ts';
import { LIMITS, withCommas } from '../limits.ts';
import { refuseAt, type Scanner } from './scanner.ts';
import { sticky, WORD_END } from './words.ts';

const SIDED = /(?:(\d+) ?)?d ?(\d+|%|f(?=$|[^a-z]|k[hl\d]|d[hl]|vs))/y;
const UNFINISHED = /\d+(?:k[hl]?|d)(?![a-z])/y;
const BANG = /!!?/y;
const KEEP = sticky(String.raw`(k[hl]?|d[hl])(?: ?(\d+)|${WORD_END})|- ?([hl])(\d+)?(?:(?=vs)|${WORD_END})`);
const BARE_DROP = /d(\d+)/y;

/** Reads `2K1`, `3d6`, `d%` or `4dF` with its suffixes, or gives null if something else is next. */
export function parsePool(scanner: Scanner): Pool | null {
  const start = scanner.next;
  const letter = scanner.peekPastDigits();
  if (letter !== 'k' && letter !== 'd') return null;
  const pool = letter === 'k' ? parseCode(scanner) : parseSided(scanner);
  if (pool) return checked(pool, scanner.spot(start));
  const unfinished = scanner.sees(UNFINISHED);
  if (!unfinished) return null;
  const count = Number.parseInt(unfinished[0], 10);
  if (unfinished[0].endsWith('d')) {
    refuseAt(scanner.spotOf(unfinished), 'Say how many sides the dice have.', `${count}d6`);
  }
  const kept = scanner.sees(/\d+/y, unfinished.index + unfinished[0].length) ? '' : '1';
  refuseAt(scanner.spotOf(unfinished), 'A roll code is dice rolled, K, then dice kept.', `${count}K${kept}`);
}

function parseCode(scanner: Scanner): Pool | null {
  const { at } = scanner;
  const count = scanner.takeDigits();
  scanner.at = scanner.next + 'k'.length;
  const keep = scanner.takeDigits();
  if (!count || !keep) {
    scanner.at = at;
    return null;
  }
  const pool = codeDice(Number(count), scanner.whole(keep), true);
  if (scanner.peek() === '!') scanner.take(BANG);
  return pool;
}

function parseSided(scanner: Scanner): Pool | null {
  const [, count = '1', sides] = scanner.take(SIDED) ?? [];
  if (!sides) return null;
  const pool = plainDice(Number(count), sides === 'f' ? 3 : sides === '%' ? 100 : scanner.whole(sides));
  if (sides === 'f') pool.style = 'fate';
  pool.explodes = scanner.take(BANG) !== null;
  parseKeep(scanner, pool);
  pool.explodes ||= scanner.take(BANG) !== null;
  const again = scanner.sees(KEEP);
  if (again) refuseAt(scanner.spotOf(again), 'Keep or drop only once for each set of dice.', '');
  return pool;
}

function parseKeep(scanner: Scanner, pool: Pool): void {
  const bare = scanner.sees(BARE_DROP, scanner.at);
  if (bare) refuseAt(scanner.spotOf(bare), 'Say which to drop: dl is the lowest, dh the highest.', `dl${bare[1]}`);
  const match = scanner.take(KEEP);
  if (!match) return;
  const verb = match[1] ?? `d${match[3]}`;
  const digits = match[2] ?? match[4];
  const count = digits ? scanner.whole(digits) : 1;
  pool.keep = verb.startsWith('k') ? count : pool.count - count;
  pool.lowest = (verb === 'kl' || verb === 'dh') && pool.keep < pool.count;
}

function checked(pool: Pool, spot: Spot): Pool {
  const { style, count, sides, keep, explodes } = pool;
  if (count === 0) refuseAt(spot, 'Roll at least one die.');
  if (count > LIMITS.dice) refuseAt(spot, `One set can have ${LIMITS.dice} dice. Roll fewer.`);
  if (sides === 0) refuseAt(spot, 'A die needs at least one side, as in d6 or d10.');
  if (sides > LIMITS.sides) refuseAt(spot, `A die can have ${withCommas(LIMITS.sides)} sides. Use a smaller one.`);
  if (keep < 1) refuseAt(spot, 'That keeps no dice. Keep at least one.', style === 'code' ? `${count}K1` : undefined);
  if (keep > count) {
    const swapped = style === 'code' && keep <= LIMITS.dice ? `${keep}K${count}` : undefined;
    refuseAt(spot, `That keeps ${keep} dice and rolls only ${count}. The number rolled comes first.`, swapped);
  }
  if (explodes && (sides === 1 || style === 'fate')) {
    const why = sides === 1 ? 'A one-sided die would explode for ever.' : 'Fate dice do not explode.';
    refuseAt(spot, `${why} Leave out the !.`, spot.input.slice(spot.start, spot.end).replace(/[!！]/g, ''));
  }
  return pool;
}
