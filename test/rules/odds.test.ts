import { expect, test } from 'vitest';
import { poolsOf } from '../../src/dice/expression.ts';
import { listedFaces, seededFaces } from '../../src/dice/faces.ts';
import { ODDS_WORK_LIMIT, oddsByPoints, oddsOf, oddsWork } from '../../src/rules/odds.ts';
import { makeRolls, readRoll } from '../../src/rules/roll.ts';
import { chronicles, refusalOf, retrofantasy } from '../dice/support.ts';

const odds = (text: string, rules = chronicles) => oddsOf(readRoll(text, rules));

test.each(['4d6dl1', '5d4kl2', '4dFkh2', '3K2-9 damage', '(2d6-7)*d4', 'd6*1000-3d4/2', '3d1+d2'])(
  'the odds of %s are those of rolling it every possible way',
  (text) => {
    const request = readRoll(text, chronicles);
    const dice = poolsOf(request.expression).flatMap(({ count, sides }) => Array(count).fill(sides));
    const ways = dice.reduce(
      (lists, sides) => lists.flatMap((list) => Array.from({ length: sides }, (_, face) => [...list, face + 1])),
      [[]],
    );
    const totals = ways.map((faces) => makeRolls(request, listedFaces(faces))[0].total);
    const { distribution, min, max } = oddsOf(request);
    expect([min, max]).toEqual([Math.min(...totals), Math.max(...totals)]);
    expect(distribution).toHaveLength(new Set(totals).size);
    for (const { total, chance } of distribution) {
      expect(chance).toBeCloseTo(totals.filter((other) => other === total).length / ways.length, 13);
    }
  },
);

test.each([
  ['5K2+2 vs 18', chronicles],
  ['3K3-d4! vs 12', chronicles],
  ['4d4!kl2 under 4', chronicles],
  ['d10+3 vs 11', retrofantasy],
  ['defend 6', retrofantasy],
])('sampled rolls of %s fit its odds', (text, rules) => {
  const request = readRoll(text, rules);
  const faces = seededFaces(text);
  const rolls = Array.from({ length: 20_000 }, () => makeRolls(request, faces)[0]);
  const likely = oddsOf(request).distribution.filter(({ chance }) => chance > 0.002);
  expect(likely.length).toBeGreaterThan(5);
  for (const { total, outcome, chance } of likely) {
    const share = rolls.filter((roll) => roll.total === total && roll.outcome === outcome).length / rolls.length;
    expect(Math.abs(share - chance)).toBeLessThan(4.5 * Math.sqrt(chance / rolls.length));
  }
});

test.each(['1K1', '20K10', '100d2!', '3d100!kh2', '6d6!kl3'])(
  'cutting off the explosions of %s loses under 1e-12',
  (text) => {
    expect(Math.abs(1 - odds(text).distribution.reduce((sum, { chance }) => sum + chance, 0))).toBeLessThan(1e-12);
  },
);

test('an exploding d10 averages 55/9', () => {
  expect(odds('3K3').mean).toBeCloseTo(55 / 3, 11);
});

test('explosions leave no bound on the side that they push', () => {
  expect(odds('2K1+2')).toMatchObject({ min: 3, max: null });
  expect(odds('10-d6!')).toMatchObject({ min: null, max: 9 });
  expect(odds('d6!*0')).toMatchObject({ min: 0, max: 0 });
});

test('a sure thing is exactly 1, and a lost cause 0', () => {
  expect([odds('5K2 vs 2').success, odds('3d6 vs 19').success]).toEqual([1, 0]);
});

test('a critical succeeds against any target, and a fumble fails against any', () => {
  expect(odds('d10 vs 20', retrofantasy).success).toBeCloseTo(0.05, 12);
  expect(odds('d10+9 vs 5', retrofantasy).success).toBeCloseTo(0.95, 12);
});

test('each point adds a die, counted from none spent', () => {
  const byPoints = oddsByPoints(readRoll('1K1 vs 6 spend 1', chronicles));
  expect(byPoints.map(({ success }) => success)).toEqual(
    [0.5, 0.75, 0.875, 0.9375].map((chance) => expect.closeTo(chance, 12)),
  );
  expect(oddsByPoints(readRoll('2K1 damage', chronicles))).toEqual([]);
});

test('odds past the work limit are refused, and no single roll code is past it', () => {
  expect(refusalOf(() => odds('100d1000kh50')).message).toContain('fewer or smaller dice');
  for (let keep = 1; keep <= 100; keep++) {
    expect(oddsWork(readRoll(`100K${keep}+2`, chronicles))).toBeLessThan(ODDS_WORK_LIMIT);
  }
});
