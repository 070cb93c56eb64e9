import { expect, test } from 'vitest';
import { seededFaces } from '../../src/dice/faces.ts';
import { audit, commitmentTo, digestOf, isSound, seedOf } from '../../src/rules/proof.ts';

const secret = '0123456789abcdef'.repeat(4);

function draw(id: number, number: number, dice: number[]) {
  const seed = seedOf(secret, number);
  const source = seededFaces(seed);
  return { id, number, seed, faces: dice.map((sides) => [sides, source(sides)] as const) };
}

// These values come from the Python in docs/verifiable-dice.md, which shares no code with the bot.
test('the documented test vector holds', () => {
  const draws = [draw(10, 1, [10, 10, 10]), draw(11, 2, [6, 20])];
  expect(commitmentTo(secret)).toBe('a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e');
  expect(draws[0].seed).toBe('ba7edaf045cb8cf0afe5a69f357618ad564735af527e18cd60f8d102305b45e6');
  expect(draws.map(({ faces }) => faces.map(([, face]) => face))).toEqual([
    [6, 10, 6],
    [3, 3],
  ]);
  expect(digestOf(draws)).toBe('a6e2bf4effe1fe2183f2299e754fef6936e06ac2014a3bc5013f4a14beebd8ea');
});

test('a draw that was logged after a later one is no fault, if the digest has it so', () => {
  const draws = [draw(10, 2, [6]), draw(11, 1, [6])];
  const seal = { secret, commitment: commitmentTo(secret), drawCount: 2, digest: digestOf(draws) };
  expect(isSound(audit(seal, draws))).toBe(true);
  expect(audit(seal, draws.toReversed()).reordered).toEqual([[1, 2]]);
});
