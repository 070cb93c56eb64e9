import { describe, expect, test } from 'vitest';
import { splitNames, startsWithDice } from '../../src/dice/notation/phrase.ts';
import { readRoll } from '../../src/rules/roll.ts';
import { chronicles, roll } from './support.ts';

const read = (text: string) => readRoll(text, chronicles);

describe('how it is typed makes no difference', () => {
  test.each([
    '3k2-1 VS 12',
    ' 3 K 2 - 1  vs  12 ',
    '3K2-1vs12',
    '3K2+-1 v 12',
    '3K2 −1 vs. 12',
    '3K2–1 versus 12',
    '3K2—1 against 12',
    '３Ｋ２－１\u3000ｖｓ　１２',
    '٣K٢-١ vs ١٢',
    '3к2-1 dc 12',
    '`3K2-1` TN: 12',
    '```\n3K2-1 vs 12\n```',
    '“3K2-1 vs 12”',
    '/roll dice:3K2-1 vs DC 12',
    '\ufeff3K2\u200b-1\u00a0vs 12.',
    '3K2-1 >= 12',
    '3K2-1 ≥12',
    '3K2-1 vs Hard',
    '3K2-1vshard',
    '3K2-1, vs difficult',
    '(3K2-1) (vs 12)',
    '1x 3K2!-1 vs 12',
  ])('%j', (text) => {
    expect(read(text)).toEqual(read('3K2-1 vs 12'));
  });
});

test.each([
  ['easy', 4],
  ['average', 7],
  ['standard', 7],
  ['heroic', 15],
  ['very hard', 15],
  ['Very-Hard', 15],
  ['epic', 20],
  ['-2', -2],
])('vs %s is %i', (name, target) => {
  expect(read(`2K1 vs ${name}`)).toMatchObject({ target, label: '' });
});

test.each([
  ['3d6+2', [1, 2, 3], 8],
  ['d%', [100], 100],
  ['4dF', [1, 1, 2, 3], -1],
  ['4d6dl1', [2, 5, 1, 6], 13],
  ['4d6-L+1', [2, 5, 1, 6], 14],
  ['4d6 - H', [2, 5, 1, 6], 8],
  ['4d6dh2', [2, 5, 1, 6], 3],
  ['4d6k3', [2, 5, 1, 6], 13],
  ['2d20kl1', [17, 4], 4],
  ['2d20kh-1', [17, 4], 16],
  ['2d6', [6, 6], 12],
  ['2d6!', [6, 6, 6, 1, 2], 21],
  ['2d6kh1!!', [6, 5, 3], 9],
  ['(2d6+1)*2', [3, 4], 16],
  ['1+d6×2', [4], 9],
  ['d6*-2', [4], -8],
  ['10-(d6-1)', [4], 7],
  ['2d6/2', [3, 4], 3],
  ['d6 [fire] + d4 [cold]', [5, 2], 7],
])('%s showing %j comes to %i', (text, faces, total) => {
  expect(roll(text, faces).total).toBe(total);
});

test.each([
  ['2K1 Climb the Wall! 🧗‍♀️ vs 7', 'Climb the Wall! 🧗‍♀️', 7],
  ['2K1 - climb, vs 7, quickly', 'climb quickly', 7],
  ['2K1 vs 7 :)', ':)', 7],
  ['2K1 *sneaks* vs 7', '*sneaks*', 7],
  ['2K1 hide under the bed', 'hide under the bed', null],
  ['2K1 save vs poison dc 9', 'save vs poison', 9],
  ['2K1 jump 30 feet', 'jump 30 feet', null],
  ['2K1 spend the night', 'spend the night', null],
  ['2K1 v-shaped valley', 'v-shaped valley', null],
  ['2K1 fix R2D2', 'fix R2D2', null],
  ['d20 he rolled a d6', 'he rolled a d6', null],
  ['2K1 greet <#123> at https://a.example/b#c vs 7', 'greet <#123> at https://a.example/b#c', 7],
  ['2K1 sneak # 2 dogs vs 9, spend 2', 'sneak 2 dogs vs 9, spend 2', null],
  ['2K1 vs 7 // +2 later', '+2 later', 7],
  ['2K1 攀登！ vs 7', '攀登！', 7],
])('%s keeps its label as typed', (text, label, target) => {
  expect(read(text)).toMatchObject({ label, target, spend: 0, entered: null });
});

test('damage and plain count only straight after the dice', () => {
  for (const text of ['2K2+1 damage to the orc', '2K2 Dmg', '2K2 (damage)', '2K2 - damage', '2K2 [axe] damage']) {
    expect(read(text).kind).toBe('damage');
  }
  expect(read('2K2 plain vs 7').kind).toBe('plain');
  expect(read('2K2 avoid damage')).toMatchObject({ kind: 'skill', label: 'avoid damage' });
  expect(read('2K2 - damage control')).toMatchObject({ kind: 'skill', label: 'damage control' });
  expect(read('2K2 plain-clothes work').kind).toBe('skill');
});

test.each(['rolled 9 2', 'rolled 9,2', 'Rolled: 9, 2', 'rolled (9, 2)', 'rolled 9 and 2'])(
  '%s enters faces',
  (faces) => {
    expect(roll(`2K2 ${faces} vs 7`)).toMatchObject({ total: 11, target: 7, entered: true });
  },
);

test.each(['1 1 -1 0', '+ + - 0', '++-0', '+1, +1, -1, 0'])('Fate dice are entered as they look: %s', (faces) => {
  expect(roll(`4dF rolled ${faces}`).total).toBe(1);
});

test('names are told from notation, and split off for a sheet to resolve', () => {
  expect(['2K1', '/roll 3x d6', '-1+dF', 'defend 5'].filter(startsWithDice)).toHaveLength(4);
  expect(['dodge', 'defend', '3x archery', 'd', ''].filter(startsWithDice)).toEqual([]);
  expect(splitNames('/roll 3x Archery + agility +1 vs 10 spend 1 # Far')).toEqual({
    repeat: '3x',
    names: ['Archery', 'agility'],
    rest: '+1 vs 10 spend 1 # Far',
  });
  expect(splitNames('sword damage')).toEqual({ repeat: '', names: ['sword'], rest: 'damage' });
});
