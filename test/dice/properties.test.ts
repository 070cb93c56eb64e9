import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeDice, type Expression, plainDice } from '../../src/dice/expression.ts';
import { seededFaces } from '../../src/dice/faces.ts';
import { formatExpression } from '../../src/dice/format.ts';
import { parseExpression } from '../../src/dice/notation/arithmetic.ts';
import { Scanner } from '../../src/dice/notation/scanner.ts';
import { Refusal } from '../../src/refusal.ts';
import { makeRolls, readRoll, rollSchema } from '../../src/rules/roll.ts';
import { diceLine } from '../../src/views/dice.ts';
import { chronicles, retrofantasy } from './support.ts';

const pool = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.nat(8), fc.integer({ min: 2, max: 20 }), fc.boolean(), fc.boolean())
  .chain(([count, dropped, sides, low, explodes]) => {
    const keep = Math.max(1, count - dropped);
    const dice = { ...plainDice(count, sides), keep, lowest: low && keep < count };
    return fc.constantFrom(codeDice(count, keep, true), { ...dice, explodes }, { ...dice, style: 'fate', sides: 3 });
  });
const number = fc.integer({ min: 1, max: 50 }).map((value) => ({ type: 'number', value }));
const sumOf = (term) => fc.array(term, { minLength: 1, maxLength: 3 });
const simple = fc.record({ minus: fc.boolean(), operand: fc.oneof(pool, number) });
const brackets = sumOf(simple).map((inside) => ({ type: 'brackets', inside }));
const product = fc.record({
  type: fc.constant('product'),
  operator: fc.constantFrom('*', '/'),
  left: fc.oneof(pool, brackets),
  right: number,
});
const expression = sumOf(
  fc.oneof(
    simple,
    fc.record({ minus: fc.boolean(), operand: product }),
    fc.record({ minus: fc.constant(true), operand: brackets }),
  ),
);

test('formatting an expression and parsing it gives the same tree', () => {
  const property = fc.property(expression, (tree: Expression) => {
    expect(parseExpression(new Scanner(formatExpression(tree)))).toEqual(tree);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const PIECES =
  '2K1|d6|4dF|d10|3|10|0|-|+|*|/|(|)|[|]|!|kh|dl|-L| | | |vs|under|>=|hard|x|spend|rolled|damage|defend|#|.|,|é|İ|🎲';
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES.split('|')), weight: 9 },
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const typing = fc
  .tuple(fc.constantFrom('', '2K1', '3d6 ', 'd10+'), fc.array(piece, { maxLength: 8 }))
  .map((parts) => parts.flat().join(''));

test('any text gives a roll that can be stored and shown, or a refusal that points inside the text', () => {
  const seen = { rolls: 0, refusals: 0 };
  const faces = seededFaces('any text');
  const property = fc.property(typing, fc.constantFrom(chronicles, retrofantasy), (text, rules) => {
    try {
      for (const roll of makeRolls(readRoll(text, rules), faces)) {
        expect(rollSchema.parse(JSON.parse(JSON.stringify(roll)))).toEqual(roll);
        expect(diceLine(roll)).not.toMatch(/undefined|NaN/);
      }
      seen.rolls++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { input, start, end } = error.details.spot ?? { input: '', start: 0, end: 0 };
      expect(start >= 0 && start <= end && end <= input.length).toBe(true);
      seen.refusals++;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 5000 });
  expect(Math.min(seen.rolls, seen.refusals)).toBeGreaterThan(500);
});

test('a seed always gives the same faces, so a recorded roll can be checked', () => {
  // seedrandom documents 0.9282578795792454 and 0.3752569768646784 as the first draws for this seed.
  const faces = seededFaces('hello.');
  expect([faces(1000), faces(10)]).toEqual([929, 4]);
});
