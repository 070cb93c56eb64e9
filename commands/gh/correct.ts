import { integer, optional, text } from '../../src/discord/options.ts';
import type { CardKind } from '../../src/play/cards/kind.ts';
import { correctableRolls, correct as correctRoll } from '../../src/play/correct.ts';
import { suggestNames } from '../../src/play/names.ts';
import type { CardRow } from '../../src/play/table.ts';
import { readTarget, suggestTargets } from '../../src/play/targets.ts';
import { deck } from '../deck.ts';
import { faceOf } from '../shared/card.ts';
import { command } from '../shared/command.ts';
import { happened } from '../shared/reply.ts';

const kindOf = (row: CardRow): CardKind<unknown> => faceOf(deck, row).kind;

export const correct = command({
  name: 'correct',
  description: 'Change a roll’s difficulty or modifier; the dice stay',
  options: {
    vs: optional(text('The difficulty that it should have had')),
    modifier: optional(integer('The whole modifier that it should have had', -1000, 1000)),
    roll: optional(text('Which roll; the latest if left out')),
  },
  suggest: { vs: suggestTargets, roll: (table, typed) => suggestNames(typed, correctableRolls(table, kindOf)) },
  run(table, { vs, modifier, roll }) {
    correctRoll(table, kindOf, roll, { target: readTarget(table, vs) ?? undefined, modifier });
    return happened();
  },
});
