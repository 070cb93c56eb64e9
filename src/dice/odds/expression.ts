import { type Bounds, combineBounds } from '../bounds.ts';
import { type Expression, evaluate } from '../expression.ts';
import { combine, type Distribution, suitsTable } from './distribution.ts';
import { poolDistribution, poolWork } from './pool.ts';

/** What one pair of totals, and one total of the answer, cost in steps of about a multiplication each. */
const STEPS = { tablePair: 5, mapPair: 200, total: 150 };

interface Estimate extends Bounds {
  totals: number;
  work: number;
}

export function distributionOf(expression: Expression): Distribution {
  return evaluate(expression, {
    number: (value) => ({ totals: [value], chances: [1] }),
    pool: poolDistribution,
    combine,
  });
}

/** About how many steps `distributionOf` would take. */
export function workOf(expression: Expression): number {
  const { work, totals } = evaluate<Estimate>(expression, {
    number: (value) => ({ min: value, max: value, totals: 1, work: 0 }),
    pool: (pool) => {
      const estimate = poolWork(pool);
      return { ...estimate, totals: estimate.max - estimate.min + 1 };
    },
    combine: (operator, left, right) => {
      const bounds = combineBounds(operator, left, right);
      const pairs = left.totals * right.totals;
      const totals = Math.min(pairs, bounds.max - bounds.min + 1);
      const steps = suitsTable(bounds, pairs) ? (pairs + 4 * totals) * STEPS.tablePair : pairs * STEPS.mapPair;
      return { ...bounds, totals, work: left.work + right.work + steps };
    },
  });
  return Math.ceil(work + totals * STEPS.total);
}
