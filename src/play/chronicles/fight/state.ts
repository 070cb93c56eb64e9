// How a fight is stored, and what checks and harm do to it from outside.

import { z } from 'zod';
import { reactionPenalty } from '../../../rules/chronicles/initiative.ts';
import { type CanAct, fighterIn, settleTurn, withFighter } from '../../../rules/turns.ts';
import { saidSchema } from '../../../store/stored.ts';
import { openCards, redrawCard, type Stored, updateCard } from '../../cards/cards.ts';
import type { Card } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { isNpc } from '../../characters.ts';
import { awaitsTurn, isUnopposed } from '../../fights.ts';
import { isHost } from '../../hosts.ts';
import { line } from '../../line.ts';
import { amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { isDead } from '../character/sheets.ts';
import type { Check, Plan, Purpose } from '../check/states.ts';
import { HEALTH, PSYCHE } from '../pool-names.ts';

const fighterSchema = z.object({
  id: z.int(),
  done: z.boolean(),
  initiative: z.int(),
  agility: z.int(),
  /** For the next initiative roll. */
  momentum: z.int(),
  range: z.enum(['close', 'near', 'distant']),
  direct: z.enum(['unused', 'held', 'used']),
  /** By round, since a reaction may be rolled after the next round has begun. */
  reactions: z.object({ round: z.int(), made: z.int() }),
  /** The last round in which a point keeps them up. */
  upUntil: z.int(),
  /** What they last reacted with, which the next attack offers first. */
  guard: z.object({ skill: z.string().nullable(), attribute: z.string().nullable() }),
});
export type Fighter = z.infer<typeof fighterSchema>;

const fightSchema = z.object({
  name: saidSchema.nullable(),
  round: z.int(),
  fighters: z.array(fighterSchema),
  /** Those who left after acting this round, so that coming back gives no second turn. */
  spent: z.array(z.int()),
  turnId: z.int().nullable(),
  over: z.boolean(),
});
export type Fight = z.infer<typeof fightSchema>;

export const fightStore: Stored<Fight> = {
  name: 'chronicles.fight',
  state: fightSchema,
  isOpen: ({ over }) => !over,
  awaits(table, { over, turnId, round, fighters }) {
    if (over || isUnopposed(table, round, fighters)) return null;
    return turnId === null
      ? { who: ['host'], to: line`Round ${round} is over. Another?` }
      : awaitsTurn(table, turnId, round);
  },
};

export function fightOn(table: Table): Card<Fight> | undefined {
  return openCards(table, fightStore)[0];
}

export function isDown(table: Table, character: Character): boolean {
  return amountIn(table, character, HEALTH) <= 0 || (!isNpc(character) && amountIn(table, character, PSYCHE) <= 0);
}

function canActIn(table: Table, { round }: Fight): CanAct<Fighter> {
  return ({ id, upUntil }) => {
    const character = table.need('characters', id);
    // A turn would give a hidden NPC away, so it waits until the host reveals it.
    if (character.struck || character.retired || character.hidden || isDead(table, character)) return false;
    return upUntil >= round || !isDown(table, character);
  };
}

export function settled(table: Table, fight: Fight): Fight {
  return settleTurn(fight, canActIn(table, fight));
}

/** Those in the fight whom the asker can see, the standing first. */
export function foesIn(table: Table): Character[] {
  const all = (fightOn(table)?.state.fighters ?? []).map(({ id }) => table.need('characters', id));
  const seen = all.filter(({ hidden, struck }) => !struck && (!hidden || isHost(table)));
  return [...seen.filter((one) => !isDown(table, one)), ...seen.filter((one) => isDown(table, one))];
}

function fighterNow(table: Table, id: number): { card: Card<Fight>; fighter: Fighter } | undefined {
  const card = fightOn(table);
  const fighter = card && fighterIn(card.state, id);
  return card && fighter && { card, fighter };
}

function alter(changing: Change, id: number, valuesOf: (fighter: Fighter, fight: Fight) => Partial<Fighter>): void {
  const found = fighterNow(changing.table, id);
  if (!found) return;
  const { card, fighter } = found;
  updateCard(
    changing,
    fightStore,
    card,
    settled(changing.table, withFighter(card.state, id, valuesOf(fighter, card.state))),
  );
}

/** After a pool has changed: the tracker shows it, and the turn passes over anyone who has fallen. */
export function refreshFight(changing: Change, characterId: number): void {
  const card = fighterNow(changing.table, characterId)?.card;
  if (!card) return;
  const next = settled(changing.table, card.state);
  if (next.turnId === card.state.turnId) redrawCard(changing.table, card);
  else updateCard(changing, fightStore, card, next);
}

/** One more round: this one if their turn is still to come, and otherwise the next. */
export function keepUp(paying: Change, id: number): void {
  alter(paying, id, ({ done, direct, upUntil }, { round }) => {
    const hasActed = done || direct === 'used';
    return { done: hasActed, upUntil: Math.max(upUntil + 1, hasActed ? round + 1 : round) };
  });
}

export function mayUseDirect(table: Table, id: number): boolean {
  const direct = fighterNow(table, id)?.fighter.direct;
  return direct === 'unused' || direct === 'held';
}

/** Out of turn. With the Direct action gone, there is no turn left to take. */
export function useDirect(using: Change, id: number): void {
  alter(using, id, () => ({ direct: 'used', done: true }));
}

/** Once its damage or effect is dealt, a Direct action is complete and the turn moves on. */
export function endDirect(ending: Change, { rollerId, direct }: Check): void {
  if (direct && fighterNow(ending.table, rollerId)?.fighter.direct === 'used')
    alter(ending, rollerId, () => ({ done: true }));
}

/** The roll was cancelled, so the action is theirs again, as a held one, unless its round is over. */
export function returnDirect(returning: Change, id: number, usedIn: number | undefined): void {
  alter(returning, id, (_fighter, { round }) => ((usedIn ?? round) === round ? { direct: 'held' } : {}));
}

function reactionRound(purpose: Purpose | null | undefined): number | undefined {
  return purpose?.type === 'threat' && !purpose.swapped ? purpose.attack?.round : undefined;
}

export function reactionsMade({ reactions }: Fighter, round: number): number {
  return reactions.round === round ? reactions.made : 0;
}

export function penaltyToReact(table: Table, id: number, purpose: Purpose | null): number {
  const round = reactionRound(purpose);
  const fighter = round === undefined ? undefined : fighterNow(table, id)?.fighter;
  return fighter && round !== undefined ? reactionPenalty(reactionsMade(fighter, round)) : 0;
}

export function rememberGuard(reacting: Change, { rollerId, purpose, approach: { skill, attribute } }: Plan): void {
  if (reactionRound(purpose) !== undefined) alter(reacting, rollerId, () => ({ guard: { skill, attribute } }));
}

/**
 * Counts a check as a reaction, or as the Direct action of someone whose turn it is or who holds one.
 * A check whose `direct` is false already is not taken for that action.
 */
export function noteCheck(rolling: Change, check: Check): Pick<Check, 'fightId' | 'direct'> {
  const { rollerId: id, purpose } = check;
  const found = fighterNow(rolling.table, id);
  if (!found) return {};
  const { card, fighter } = found;
  const round = reactionRound(purpose);
  if (round !== undefined) {
    if (round >= fighter.reactions.round)
      alter(rolling, id, () => ({ reactions: { round, made: reactionsMade(fighter, round) + 1 } }));
    return { fightId: card.id };
  }
  if (purpose?.type === 'direct' || (purpose?.type === 'threat' && purpose.swapped))
    return { fightId: card.id, direct: true };

  const isFree = fighter.direct === 'held' || (fighter.direct === 'unused' && card.state.turnId === id);
  const direct = isFree && check.direct !== false && !rolling.secret && (!purpose || purpose.type === 'power');
  if (direct) alter(rolling, id, () => ({ direct: 'used' }));
  return { fightId: card.id, direct };
}
