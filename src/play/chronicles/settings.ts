import { choiceSetting, numberSetting, toggleSetting } from '../setting.ts';

export const chroniclesSettings = {
  startingPoints: numberSetting('Starting points', 'Chronicle Points that a player has on joining.', {
    default: 3,
    min: 0,
    max: 99,
  }),
  pointCap: numberSetting('Most points', 'A player’s pool of Chronicle Points stops here.', {
    default: 6,
    min: 1,
    max: 99,
  }),
  edge: choiceSetting('Where “and” begins', 'The book’s examples and its table disagree on a margin of exactly 3.', [
    [3, 'At ±3, as in the examples'],
    [4, 'At ±4, as in the table'],
  ]),
  explodingDamage: toggleSetting('Exploding damage', 'Tens explode on damage rolls too. Very deadly.', false),
};
