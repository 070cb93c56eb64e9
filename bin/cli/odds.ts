import { oddsByPoints, oddsOf } from '../../src/rules/odds.ts';
import { oddsChart, oddsLine } from '../../src/views/terminal/odds.ts';
import { answerDice } from './dice.ts';

export function run(args: string[]): Promise<number> {
  return answerDice(args, ({ json, text }) => (request) => {
    const odds = oddsOf(request);
    if (json) return JSON.stringify(odds);
    return text === null ? oddsLine(request, odds) : oddsChart(request, odds, oddsByPoints(request));
  });
}
