import { type Bounds, combineBounds } from '../bounds.ts';
import { calculate, type Operator } from '../expression.ts';

/** The totals that can come up, in rising order, and the chance of each. */
export interface Distribution {
  totals: number[];
  chances: number[];
}

/** From chances listed for `first`, `first + step` and so on. */
export function fromTable(table: ArrayLike<number>, first: number, step = 1): Distribution {
  const distribution: Distribution = { totals: [], chances: [] };
  for (let index = 0; index < table.length; index++) {
    const chance = table[index] ?? 0;
    if (chance <= 0) continue;
    distribution.totals.push(first + index * step);
    distribution.chances.push(chance);
  }
  return distribution;
}

/** Sums crowd together and suit a table. Products such as d6*1000 lie far apart and suit a map. */
export function suitsTable({ min, max }: Bounds, pairs: number): boolean {
  return max - min < 4 * pairs;
}

export function combine(operator: Operator, left: Distribution, right: Distribution): Distribution {
  const bounds = combineBounds(operator, rangeOf(left), rangeOf(right));
  if (suitsTable(bounds, left.totals.length * right.totals.length)) {
    const table = new Float64Array(bounds.max - bounds.min + 1);
    eachPair(operator, left, right, (total, chance) => {
      table[total - bounds.min] = (table[total - bounds.min] ?? 0) + chance;
    });
    return fromTable(table, bounds.min);
  }
  const byTotal = new Map<number, number>();
  eachPair(operator, left, right, (total, chance) => byTotal.set(total, (byTotal.get(total) ?? 0) + chance));
  const totals = [...byTotal.keys()].sort((a, b) => a - b);
  return { totals, chances: totals.map((total) => byTotal.get(total) ?? 0) };
}

function rangeOf({ totals }: Distribution): Bounds {
  return { min: totals[0] ?? 0, max: totals.at(-1) ?? 0 };
}

function eachPair(
  operator: Operator,
  left: Distribution,
  right: Distribution,
  add: (total: number, chance: number) => void,
): void {
  for (let i = 0; i < left.totals.length; i++) {
    const total = left.totals[i] ?? 0;
    const chance = left.chances[i] ?? 0;
    for (let j = 0; j < right.totals.length; j++) {
      add(calculate(operator, total, right.totals[j] ?? 0), chance * (right.chances[j] ?? 0));
    }
  }
}
