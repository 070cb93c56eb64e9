import {
  type Arithmetic,
  calculate,
  type Expression,
  evaluate,
  FATE_OFFSET,
  type Operator,
  type Pool,
} from './expression.ts';

export interface Bounds {
  min: number;
  max: number;
}

export function poolBounds({ style, keep, sides, explodes }: Pool, explodingMax: number): Bounds {
  const offset = style === 'fate' ? FATE_OFFSET : 0;
  return { min: keep * (1 - offset), max: explodes ? explodingMax : keep * (sides - offset) };
}

export function combineBounds(operator: Operator, left: Bounds, right: Bounds): Bounds {
  if (operator === '+') return { min: left.min + right.min, max: left.max + right.max };
  if (operator === '-') return { min: left.min - right.max, max: left.max - right.min };
  // Nothing times an endless explosion is NaN to JavaScript and 0 to us.
  const corners = [left.min, left.max].flatMap((a) =>
    [right.min, right.max].map((b) => calculate(operator, a, b) || 0),
  );
  return { min: Math.min(...corners), max: Math.max(...corners) };
}

/** The least and greatest totals, if an exploding pool can draw at most `faces` faces. */
export function boundsOf(expression: Expression, faces = Number.POSITIVE_INFINITY): Bounds {
  const arithmetic: Arithmetic<Bounds> = {
    number: (value) => ({ min: value, max: value }),
    pool: (pool) => poolBounds(pool, faces * pool.sides),
    combine: combineBounds,
  };
  return evaluate(expression, arithmetic);
}
