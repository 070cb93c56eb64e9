// `/points spend` leads to the card where each use of a point arises.
import { MAX_SPEND } from '../../rules/chronicles/roll.ts';
import { openCards, readCard, recentCards } from '../cards/cards.ts';
import { activeCharacter } from '../characters.ts';
import { isHost } from '../hosts.ts';
import { resultOf } from '../rolls.ts';
import { seatOf } from '../seats.ts';
import type { Table } from '../table.ts';
import { maySwap } from './check/call-scene.ts';
import { whyNoDie } from './check/check-scene.ts';
import { callStore, checkStore, pointsIn } from './check/states.ts';
import { zeroStore } from './harm/states.ts';
import { isDying, mayStayUp } from './harm/zero.ts';
import { pointsOf } from './points.ts';

export type Use = 'before' | 'after' | 'up' | 'swap' | 'cheat';

export interface Spending {
  points: number;
  characterId: number | null;
  chances: { use: Use; cardId: number; whose: string }[];
}

export function spendingOf(table: Table): Spending {
  const { myId, settings } = table;
  const mine = ({ ownerId }: { ownerId: number }): boolean => ownerId === myId || isHost(table);
  const calls = openCards(table, callStore).reverse();
  const zeros = openCards(table, zeroStore).filter(mine).reverse();
  const checks = [...recentCards(table, 25)].flatMap((row) =>
    row.kind === checkStore.name && (!row.secret || mine(row)) ? readCard(checkStore, row) : [],
  );
  const chance = (use: Use, cardId: number, whoId: number, detail: string = ''): Spending['chances'][number] => ({
    use,
    cardId,
    whose: table.nameOf(whoId) + detail,
  });

  return {
    points:
      myId !== undefined && seatOf(table, myId).presence
        ? pointsOf(table, { id: myId })
        : Math.min(settings.startingPoints, settings.pointCap),
    characterId: activeCharacter(table)?.id ?? null,
    chances: [
      ...zeros
        .filter(({ state }) => isDying(table, state))
        .map(({ id, state }) => chance('cheat', id, state.characterId)),
      ...zeros.filter(({ state }) => mayStayUp(state)).map(({ id, state }) => chance('up', id, state.characterId)),
      ...calls
        .filter((card) => mine(card) && maySwap(table, card.state))
        .map(({ id, state }) => chance('swap', id, state.plan.rollerId)),
      ...calls
        .filter(({ state }) => pointsIn(state.paid) < MAX_SPEND)
        .map(({ id, state }) => chance('before', id, state.plan.rollerId)),
      ...checks
        .filter((card) => !whyNoDie(table, card))
        .map(({ id, state }) => chance('after', id, state.rollerId, `, ${resultOf(state.roll)}`)),
    ],
  };
}
