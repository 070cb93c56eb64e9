import { openCards, updateCard } from '../../cards/cards.ts';
import { hostOnly, ownerOrHost } from '../../cards/guards.ts';
import type { Action, CardKind } from '../../cards/kind.ts';
import { type Change, change } from '../../change.ts';
import { line } from '../../line.ts';
import { amountIn } from '../../pools.ts';
import type { Table } from '../../table.ts';
import { harmOf } from './amounts.ts';
import { inflict } from './inflict.ts';
import { isWorking, type Poison, poisonStore } from './states.ts';

export interface PoisonScene extends Poison {
  victim: string;
  working: boolean;
}

export function tick(ticking: Change, poison: Poison): Poison {
  const { characterId, vital, lethal, lasting } = poison;
  const victim = ticking.table.need('characters', characterId);
  const { amount, dice } = harmOf(ticking, victim, vital, poison.amount, false);
  const harmed = inflict(ticking, victim, { vital, amount, lethal, lasting }, dice);
  ticking.announce(line`Poison, round ${poison.taken.length + 1} of ${poison.rounds}. ${harmed}`);
  return { ...poison, taken: [...poison.taken, amount], felled: amountIn(ticking.table, victim, vital) <= 0 };
}

/** In a fight, poison works by itself as each round begins. */
export function poisonsInRound(table: Table, fighterIds: number[]): void {
  for (const card of openCards(table, poisonStore).filter(({ state }) => fighterIds.includes(state.characterId))) {
    change(table, 'harm.poison', (ticking) => {
      ticking.secret = card.secret;
      updateCard(ticking, poisonStore, card, tick(ticking, card.state));
    });
  }
}

const closed: Action<Poison>['closed'] = (_table, { state }) =>
  isWorking(state) ? null : 'That poison has run its course.';

export const poisonCard: CardKind<Poison, PoisonScene> = {
  ...poisonStore,
  logAs: 'harm.poison',
  scene: (table, { state }) => ({ ...state, victim: table.nameOf(state.characterId), working: isWorking(state) }),
  actions: {
    tick: { who: ownerOrHost('take that round of poison'), closed, step: (ticking, { state }) => tick(ticking, state) },
    cure: {
      who: hostOnly('cure poison'),
      closed,
      step(curing, { state }) {
        curing.log(line`${{ id: state.characterId }} is rid of the poison.`);
        return { ...state, cured: true };
      },
    },
  },
};
