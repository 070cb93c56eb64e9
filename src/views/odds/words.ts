import { formatExpression } from '../../dice/format.ts';
import type { Odds } from '../../rules/odds.ts';
import type { RollRequest } from '../../rules/roll.ts';

export function titleOf({ kind, expression, target, under }: RollRequest): string {
  if (kind === 'defence') return `defend ${target}`;
  const code = formatExpression(expression) + (kind === 'damage' || kind === 'plain' ? ` ${kind}` : '');
  return target === null ? code : `${code} ${under ? 'under' : 'vs'} ${target}`;
}

export function meanText(mean: number): string {
  return mean.toFixed(2).replace(/^-(?=0\.00)/, '');
}

export function rangeText({ min, max }: Odds): string {
  if (min === null) return max === null ? 'any total' : `up to ${max}`;
  return max === null ? `${min} and up` : `${min} to ${max}`;
}
