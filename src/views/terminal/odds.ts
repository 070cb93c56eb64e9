import { formatExpression } from '../../dice/format.ts';
import type { Odds, TotalChance } from '../../rules/odds.ts';
import { ROLL_OUTCOMES } from '../../rules/result.ts';
import type { RollRequest } from '../../rules/roll.ts';
import { outcomeWord, ruleOf } from '../dice.ts';

const BAR_WIDTH = 40;
const MAX_BARS = 36;
/** Totals at either end that together are less likely than this share a bar. */
const TAIL = 0.005;

interface Bar extends TotalChance {
  last: number;
}

/** Rounding never turns "almost" into "never" or "always". */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 - 1e-12 && chance >= 0.9995) return '>99.9%';
  return `${(100 * chance).toFixed(1)}%`;
}

export function oddsLine(request: RollRequest, { mean, min, max, success }: Odds): string {
  const range =
    min === null ? (max === null ? 'any total' : `up to ${max}`) : max === null ? `${min} and up` : `${min} to ${max}`;
  const chance = success === undefined ? '' : `${percent(success)} to succeed · `;
  return `${title(request)}: ${chance}mean ${meanText(mean)} · ${range}`;
}

/** The chance of each outcome, a chart of the totals, and what points would change. */
export function oddsChart(request: RollRequest, odds: Odds, byPoints: Odds[]): string {
  const outcomes = ROLL_OUTCOMES.flatMap((outcome) => {
    const chance = odds.outcomes?.[outcome];
    return chance === undefined ? [] : [`${outcomeWord(outcome).padEnd(10)}${percent(chance).padStart(7)}`];
  });
  const sections = [[oddsLine(request, odds), ruleOf(request)], outcomes, chart(odds), pointsTable(byPoints)];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function title({ kind, expression, target, under }: RollRequest): string {
  if (kind === 'defence') return `defend ${target}`;
  const code = formatExpression(expression) + (kind === 'damage' || kind === 'plain' ? ` ${kind}` : '');
  return target === null ? code : `${code} ${under ? 'under' : 'vs'} ${target}`;
}

function meanText(mean: number): string {
  return mean.toFixed(2).replace(/^-(?=0\.00)/, '');
}

function chart(odds: Odds): string[] {
  const bars = barsOf(odds.distribution);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const names = bars.map(({ total, last }, index) => {
    if (odds.max === null && index === bars.length - 1) return `${total} and up`;
    if (odds.min === null && index === 0) return `up to ${last}`;
    return total === last ? `${total}` : `${total} to ${last}`;
  });
  const width = Math.max(...names.map((name) => name.length));
  return bars.map(({ chance, outcome }, index) => {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * chance) / tallest)).padEnd(BAR_WIDTH);
    const band = outcome && (outcome === bars[index - 1]?.outcome ? '│' : `┌ ${outcomeWord(outcome)}`);
    return `${names[index]?.padStart(width)} ${percent(chance).padStart(6)} ${bar} ${band ?? ''}`.trimEnd();
  });
}

/** Groups totals into bars of equal width, none of which spans two outcomes. */
function barsOf(distribution: TotalChance[]): Bar[] {
  const low = pastTail(distribution);
  const high = pastTail(distribution.toReversed());
  const likely = distribution.filter(({ total }) => total >= low && total <= high).length;
  const step = likely <= MAX_BARS ? 1 : Math.ceil((high - low + 1) / MAX_BARS);
  const slot = (total: number): number => (total > high ? Infinity : Math.max(-1, Math.floor((total - low) / step)));
  const bars: Bar[] = [];
  for (const row of distribution) {
    const bar = bars.at(-1);
    if (bar && bar.outcome === row.outcome && slot(bar.total) === slot(row.total)) {
      bar.chance += row.chance;
      bar.last = row.total;
    } else bars.push({ ...row, last: row.total });
  }
  return bars;
}

function pastTail(rows: TotalChance[]): number {
  let passed = 0;
  for (const { total, chance } of rows) {
    passed += chance;
    if (passed >= TAIL) return total;
  }
  return 0;
}

function pointsTable([base, ...bought]: Odds[]): string[] {
  if (!base) return [];
  return [base, ...bought].map(({ mean, success }, points) => {
    const name = (points === 0 ? 'No points' : points === 1 ? '1 point' : `${points} points`).padEnd(10);
    if (success === undefined) return `${name}mean ${meanText(mean)}`;
    const gain = points === 0 ? '' : ` (+${(100 * Math.abs(success - (base.success ?? 0))).toFixed(1)})`;
    return `${name}${percent(success).padStart(7)} to succeed${gain} · mean ${meanText(mean)}`;
  });
}
