import { poolsOf } from '../dice/expression.ts';
import type { Phrase } from '../dice/notation/phrase.ts';
import { modifierOf } from '../dice/roll.ts';
import type { Aim, Plan, Roll, RollOutcome, Ungraded, Verdict } from './result.ts';

/** A roll to which no rule of either game applies. */
export function planOrdinary({ expression, mode, target }: Phrase, explodingDamage = false): Plan {
  if (mode === 'plain' || (mode === 'damage' && !explodingDamage)) {
    for (const pool of poolsOf(expression)) pool.explodes = false;
  }
  const plan: Plan = { kind: mode === 'damage' ? 'damage' : 'dice', expression, target: target?.value ?? null };
  if (target?.comparison === 'at-most') plan.under = true;
  return plan;
}

/** A tie succeeds, whichever way the roll aims. Damage is never below 0. */
export function judge({ kind, target, under }: Aim, rolled: number): Verdict {
  const total = kind === 'damage' ? Math.max(0, rolled) : rolled;
  if (target === null) return { total, margin: null, outcome: null };
  const margin = under ? target - total : total - target;
  return { total, margin, outcome: margin >= 0 ? 'success' : 'failure' };
}

export function totalOf(roll: Ungraded): number {
  return roll.sum + modifierOf(roll);
}

export function gradeOrdinary(roll: Ungraded): Roll {
  return { ...roll, ...judge(roll, totalOf(roll)) };
}

export function isSuccess(outcome: RollOutcome | null): boolean {
  return outcome === 'critical' || outcome === 'yes-and' || outcome === 'yes-but' || outcome === 'success';
}
