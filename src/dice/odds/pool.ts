import { type Bounds, poolBounds } from '../bounds.ts';
import type { Pool } from '../expression.ts';
import { combine, type Distribution, fromTable } from './distribution.ts';
import { keepHighest, keepWork } from './keep.ts';

/** Explosions are followed until what is left is this unlikely, so a whole expression loses less than 1e-12. */
const CUTOFF = 1e-15;

export function poolDistribution(pool: Pool): Distribution {
  const { count, sides, keep, lowest, explodes } = pool;
  const { min } = poolBounds(pool, 0);
  if (keep === count) {
    if (!explodes) return fromTable(sumOfDice(count, sides), min);
    // A chain is some explosions and then one lower face, and the two are independent.
    return combine('+', fromTable(explosions(pool), 0, sides), fromTable(sumOfDice(count, sides - 1), min));
  }
  const { top, cap } = reach(pool);
  const die = Float64Array.from({ length: top + 1 }, (_, index) => chanceOfWorth(index + 1, pool));
  if (!lowest) return fromTable(keepHighest(die, count, keep, cap), min);
  return fromTable(keepHighest(die.reverse(), count, keep, cap).reverse(), min);
}

/** The totals that `poolDistribution` will cover and the steps it will take, found without taking them. */
export function poolWork(pool: Pool): Bounds & { work: number } {
  const { count, keep, explodes } = pool;
  const { min } = poolBounds(pool, 0);
  const { top, cap } = reach(pool);
  const passes = count + (explodes ? 3 * explosions(pool).length : 0);
  return { min, max: min + cap, work: keep === count ? cap * passes : keepWork(top, count, keep, cap) };
}

/** How far above its least value one die (`top`) and the kept sum (`cap`) are followed. */
function reach(pool: Pool): { top: number; cap: number } {
  const { count, sides, keep, lowest, explodes } = pool;
  if (!explodes) return { top: sides - 1, cap: keep * (sides - 1) };
  const top = sides * Math.ceil(Math.log(count / CUTOFF) / Math.log(sides)) - 2;
  return { top, cap: lowest ? keep * top : keep * (sides - 2) + sides * (explosions(pool).length - 1) };
}

function chanceOfWorth(worth: number, { sides, explodes }: Pool): number {
  if (!explodes) return 1 / sides;
  return worth % sides === 0 ? 0 : sides ** -Math.ceil(worth / sides);
}

/** The chance of 0, 1, 2… explosions in the whole pool: a negative binomial. */
function explosions({ count, sides }: Pool): number[] {
  const chances: number[] = [];
  for (let chance = (1 - 1 / sides) ** count; ; ) {
    const ratio = (count + chances.length) / (chances.length + 1) / sides;
    // The ratio only falls, so a geometric series bounds all that is left.
    if (ratio < 1 && chance / (1 - ratio) < CUTOFF) return chances;
    chances.push(chance);
    chance *= ratio;
  }
}

/** The chances of each sum of `count` dice, from the least up. */
function sumOfDice(count: number, sides: number): Float64Array {
  let sums = Float64Array.of(1);
  for (let dice = 0; dice < count; dice++) {
    const next = new Float64Array(sums.length + sides - 1);
    let window = 0;
    // A sliding sum loses precision as it falls, so the rising half is worked out and mirrored.
    for (let low = 0, high = next.length - 1; low <= high; low++, high--) {
      if (low < sums.length) window += sums[low] ?? 0;
      if (low >= sides) window -= sums[low - sides] ?? 0;
      next[low] = window / sides;
      next[high] = window / sides;
    }
    sums = next;
  }
  return sums;
}
