import { z } from 'zod';
import { isPool, modifierOf } from '../../dice/roll.ts';
import { rollCode } from '../../rules/chronicles/roll.ts';
import { buyDie, type Roll, rollSchema } from '../../rules/roll.ts';
import { count } from '../../wording.ts';
import { dealCard } from '../cards/cards.ts';
import { anyone, ownerOrHost } from '../cards/guards.ts';
import type { Card, CardKind } from '../cards/kind.ts';
import type { Change } from '../change.ts';
import { holdsSkillRolls } from '../dice-card.ts';
import { aside, line } from '../line.ts';
import { corrected, headingOf, type RollHeading, resultOf, rolledSchema } from '../rolls.ts';
import type { CardRow, Table } from '../table.ts';
import { payPoints } from './points.ts';

export const DIE_PRICE = 2;
export const MOST_BOUGHT = 2;

const checkSchema = rolledSchema.extend({
  roll: rollSchema,
  /** Points that went into the roll, before it or after. */
  paid: z.array(z.object({ by: z.int(), points: z.int(), after: z.boolean() })),
});
export type Check = z.infer<typeof checkSchema>;

export interface CheckScene extends RollHeading {
  roll: Roll;
  paid: { name: string; points: number }[];
  mayBuy: boolean;
  mayRollAgain: boolean;
}

function isSuperseded(table: Table, card: Omit<CardRow, 'state'>): boolean {
  for (let next = table.store.find.nextCardOf(card); next; next = table.store.find.nextCardOf(next)) {
    if (!next.struck && (next.kind === checkCard.name || holdsSkillRolls(next))) return true;
  }
  return false;
}

function whyNoDie(table: Table, card: Card<Check>): string | null {
  if (card.state.paid.filter(({ after }) => after).length >= MOST_BOUGHT)
    return `A roll takes ${MOST_BOUGHT} bought dice at most.`;
  return isSuperseded(table, card)
    ? `That roll is closed: ${table.nameOf(card.ownerId)} has made another skill roll since.`
    : null;
}

function payersOf(table: Table, { paid }: Check): CheckScene['paid'] {
  const totals = new Map<number, number>();
  for (const { by, points } of paid) totals.set(by, (totals.get(by) ?? 0) + points);
  return [...totals].map(([by, points]) => ({ name: table.nameOf(by), points }));
}

/** A single skill roll, which stays open to bought dice. */
export const checkCard: CardKind<Check, CheckScene> = {
  name: 'chronicles.check',
  logAs: 'roll',
  state: checkSchema,
  scene: (table, card) => ({
    ...headingOf(table, card.state),
    roll: card.state.roll,
    paid: payersOf(table, card.state),
    mayBuy: whyNoDie(table, card) === null,
    mayRollAgain: !card.state.rolledAgain,
  }),
  actions: {
    buy: {
      who: anyone,
      closed: whyNoDie,
      logAs: 'roll.buy',
      step(buying, { state }) {
        const { table } = buying;
        payPoints(buying, table.me, DIE_PRICE, 'a die');
        const roll = buyDie(state.roll, buying.faces, table.settings);
        buying.log(
          line`${table.me} paid ${DIE_PRICE} points for a die on ${{ id: state.rollerId }}’s roll: ${resultOf(roll)}.`,
        );
        return { ...state, roll, paid: [...state.paid, { by: table.me.id, points: DIE_PRICE, after: true }] };
      },
    },
    again: {
      who: ownerOrHost('roll that again'),
      step(rolling, { state, ownerId }) {
        const { rollerId, label, attempt, roll, paid } = state;
        const [pool] = roll.parts;
        const dice = isPool(pool) ? pool.dice : [];
        const helped = paid.reduce((sum, { points, after }) => sum + (after ? 1 : points), 0);
        const code = {
          rolled: dice.length - helped,
          kept: dice.filter(({ kept }) => kept).length,
          modifier: modifierOf(roll),
        };
        const next = rollCode(code, { target: roll.target, edge: rolling.table.settings.edge }, rolling.faces);
        dealCheck(rolling, { rollerId, label, attempt: attempt + 1, roll: next, paid: [] }, ownerId);
        return { ...state, rolledAgain: true };
      },
    },
  },
  rolls: {
    of: ({ roll }) => [roll],
    correct(correcting, { state }, correction) {
      const [roll = state.roll] = corrected(correcting, state, [state.roll], correction);
      return { ...state, roll, corrected: true };
    },
  },
};

export function dealCheck(rolling: Change, check: Check, ownerId: number): void {
  dealCard(rolling, checkCard, check, ownerId);
  const spent = check.paid.reduce((sum, { points }) => sum + points, 0);
  const notes = `${check.attempt > 1 ? `, attempt ${check.attempt}` : ''}${spent > 0 ? `, with ${count(spent, 'point')}` : ''}`;
  rolling.log(
    line`${{ id: check.rollerId }} rolled ${check.roll.code}${notes}${aside(check.label)}: ${resultOf(check.roll)}.`,
  );
}
