import type { Odds } from '../../rules/odds.ts';
import { ROLL_OUTCOMES } from '../../rules/result.ts';
import type { RollRequest } from '../../rules/roll.ts';
import { OUTCOME_WORDS } from '../../rules/words.ts';
import { ruleOf } from '../dice.ts';
import { barsOf } from '../odds/bars.ts';
import { meanText, rangeText, titleOf } from '../odds/words.ts';
import { percent } from '../text.ts';

const BAR_WIDTH = 40;

export function oddsLine(request: RollRequest, odds: Odds): string {
  const { mean, success } = odds;
  const chance = success === undefined ? '' : `${percent(success)} to succeed · `;
  return `${titleOf(request)}: ${chance}mean ${meanText(mean)} · ${rangeText(odds)}`;
}

/** The chance of each outcome, a chart of the totals, and what points would change. */
export function oddsChart(request: RollRequest, odds: Odds, byPoints: Odds[]): string {
  const outcomes = ROLL_OUTCOMES.flatMap((outcome) => {
    const chance = odds.outcomes?.[outcome];
    return chance === undefined ? [] : [`${OUTCOME_WORDS[outcome].padEnd(10)}${percent(chance).padStart(7)}`];
  });
  const sections = [[oddsLine(request, odds), ruleOf(request)], outcomes, chart(odds), pointsTable(byPoints)];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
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
    const band = outcome && (outcome === bars[index - 1]?.outcome ? '│' : `┌ ${OUTCOME_WORDS[outcome]}`);
    return `${names[index]?.padStart(width)} ${percent(chance).padStart(6)} ${bar} ${band ?? ''}`.trimEnd();
  });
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
