// How Death's Door is stored, and what blows, rounds and healing do to it from outside.

import { z } from 'zod';
import { doorOutcomeOf, ROUNDS_FOR_AID } from '../../../rules/retrofantasy/condition.ts';
import { dealCard, findCard, openCards, type Stored, updateCard } from '../../cards/cards.ts';
import type { Card } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { line } from '../../line.ts';
import type { Table } from '../../table.ts';
import { setAmount } from '../condition.ts';
import { redrawFight } from '../fight/state.ts';
import { DEAD } from '../pool-names.ts';

const doorSchema = z.object({
  characterId: z.int(),
  faces: z.array(z.int()),
  /** Rounds since they became stable. */
  waited: z.int(),
  phase: z.enum(['rolling', 'stable', 'saved', 'dead']),
});
export type Door = z.infer<typeof doorSchema>;

export const doorStore: Stored<Door> = {
  name: 'retrofantasy.door',
  state: doorSchema,
  isOpen: ({ phase }) => phase === 'rolling' || phase === 'stable',
  awaits(table, { characterId, phase, waited }) {
    const hero = table.need('characters', characterId);
    if (phase === 'rolling') return { who: [hero.playerId ?? 'host'], to: line`${hero} is at Death’s Door.` };
    if (phase !== 'stable') return null;
    // Outside a fight nothing counts the rounds, so the GM hears of it from the start.
    const news =
      waited < ROUNDS_FOR_AID
        ? line`${hero} needs aid, or your ruling.`
        : line`No aid has reached ${hero} in ${ROUNDS_FOR_AID} rounds. Do they live?`;
    return { who: ['host'], to: news };
  },
};

export function doorOf(table: Table, { id }: { id: number }): Card<Door> | undefined {
  return openCards(table, doorStore).find(({ state }) => state.characterId === id);
}

/** A new blow sets someone who was stable rolling again. */
export function openDoor(opening: Change, { id }: { id: number }): void {
  const fresh: Door = { characterId: id, faces: [], waited: 0, phase: 'rolling' };
  const card = doorOf(opening.table, { id });
  if (!card) dealCard(opening, doorStore, fresh, opening.table.need('characters', id).playerId ?? undefined);
  else if (card.state.phase === 'stable') updateCard(opening, doorStore, card, fresh);
}

export function closeDoor(closing: Change, hero: { id: number }, phase: 'saved' | 'dead'): void {
  const card = doorOf(closing.table, hero);
  if (card) updateCard(closing, doorStore, card, { ...card.state, phase });
}

/** For an aid roll that has become a success since it was made. */
export function saveByAid(saving: Change, doorId: number): void {
  const card = findCard(saving.table, doorStore, doorId);
  if (card?.state.phase !== 'stable') return;
  updateCard(saving, doorStore, card, { ...card.state, phase: 'saved' });
  saving.log(line`${{ id: card.state.characterId }} will live.`);
  redrawFight(saving.table);
}

export function rollAtDoor(rolling: Change, door: Door, tell: 'log' | 'announce'): Door {
  const face = rolling.faces(10);
  const faces = [...door.faces, face];
  const phase = doorOutcomeOf(faces);
  const hero = { id: door.characterId };
  if (phase === 'dead') setAmount(rolling, hero, DEAD, true);
  const end =
    phase === 'dead'
      ? ', and dies'
      : phase === 'stable' && `, and is stable. Aid must come within ${ROUNDS_FOR_AID} rounds`;
  rolling[tell](line`${hero} rolls ${face} at Death’s Door: a ${face % 2 === 0 ? 'success' : 'failure'}${end}.`);
  return { ...door, faces, phase };
}

/** In a fight the rolls make themselves, one a round. */
export function doorsInRound(passing: Change, ids: readonly number[]): void {
  for (const card of openCards(passing.table, doorStore).filter(({ state }) => ids.includes(state.characterId))) {
    const { state } = card;
    const next =
      state.phase === 'rolling' ? rollAtDoor(passing, state, 'announce') : { ...state, waited: state.waited + 1 };
    updateCard(passing, doorStore, card, next);
  }
}
