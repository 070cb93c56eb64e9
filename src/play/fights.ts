// What a fight is in either game: one open tracker a campaign, and who may be on it.

import { refuse } from '../refusal.ts';
import { fighterIn, type Order, type Turner } from '../rules/turns.ts';
import { openCards, type Stored, updateCard } from './cards/cards.ts';
import { anyone, hostOnly } from './cards/guards.ts';
import type { Action, Awaited, Card } from './cards/kind.ts';
import { type Change, change } from './change.ts';
import { characterNamed, isNameFree, isNpc, NAME_LIMIT, ownCharacter } from './characters.ts';
import { requireHost } from './hosts.ts';
import { andList, line } from './line.ts';
import { modelFor, type NpcMaker, npcCalled, npcNameIn, requireNoTypo } from './npcs.ts';
import { partyOf } from './party.ts';
import type { Character, Table } from './table.ts';

const MOST_FIGHTERS = 60;

export function requireFight<State>(table: Table, kind: Stored<State>): Card<State> {
  return openCards(table, kind)[0] ?? refuse('There is no fight on. A host starts one with `/fight start`.');
}

export function requireNoFight<State>(table: Table, kind: Stored<State>): void {
  if (openCards(table, kind).length > 0)
    refuse('A fight is already on. `/fight show` brings it back, and `/fight end` ends it.');
}

/** The active characters of those who are in. */
export function partyCharacters(table: Table): Character[] {
  return partyOf(table).flatMap(
    ({ characterId }) => (characterId !== null && table.get('characters', characterId)) || [],
  );
}

export function requireRoom(order: Order<Turner>, joining: readonly Character[]): void {
  const present = joining.find(({ id }) => order.fighters.some((fighter) => fighter.id === id));
  if (present) refuse(`${present.name} is already in the fight.`);
  if (order.fighters.length + joining.length > MOST_FIGHTERS)
    refuse(`A fight holds ${MOST_FIGHTERS} at most. Remove some of the fallen first.`);
}

/** "Goblin 1", "Goblin 2" and so on, going on from those that exist. */
function numberedNames(table: Table, name: string, amount: number): string[] {
  const stem = name.slice(0, NAME_LIMIT - 4).trim();
  const names: string[] = [];
  for (let number = 1; names.length < amount; number++)
    if (isNameFree(table, `${stem} ${number}`)) names.push(`${stem} ${number}`);
  return names;
}

/** Until opponents arrive the order is not settled, so nobody is called on yet. */
export function isUnopposed(table: Table, round: number, fighters: readonly Turner[]): boolean {
  const isVisibleNpc = (character: Character): boolean => isNpc(character) && !character.hidden;
  return round === 1 && fighters.every(({ id, done }) => !done && !isVisibleNpc(table.need('characters', id)));
}

/** Whose move it is: a character's player, or a host for an NPC, who is not named while hidden. */
export function awaitsTurn(table: Table, characterId: number, round: number): Awaited {
  const character = table.need('characters', characterId);
  const whose = character.hidden ? line`your move` : line`${character}’s turn`;
  return { who: [character.playerId ?? 'host'], to: line`Round ${round}: ${whose}.` };
}

/** For a command that changes the fight, rather than one of the tracker's own buttons. */
export function inFight<Fight>(
  table: Table,
  store: Stored<Fight>,
  step: (change: Change, fight: Fight) => Fight,
): void {
  const card = requireFight(table, store);
  change(table, 'fight', (fighting) => {
    fighting.cardId = card.id;
    updateCard(fighting, store, card, step(fighting, card.state));
  });
}

/** What coming, going and ending do to a game's fight. */
export interface Roster<Fight> {
  store: Stored<Fight>;
  joined(change: Change, fight: Fight, character: Character): Fight;
  without(change: Change, fight: Fight, character: Character): Fight;
  ended(change: Change, fight: Fight): Fight;
}

export function joinFight<Fight>(table: Table, { store, joined }: Roster<Fight>, typed: string | undefined): void {
  const character = ownCharacter(table, typed, 'bring that character into the fight');
  inFight(table, store, (joining, fight) => joined(joining, fight, character));
}

export function leaveFight<Fight>(table: Table, { store, without }: Roster<Fight>, typed: string | undefined): void {
  const character = ownCharacter(table, typed, 'take that character out of the fight');
  inFight(table, store, (leaving, fight) => {
    leaving.announce(line`${character} leaves the fight.`);
    return without(leaving, fight, character);
  });
}

export function endFight<Fight>(table: Table, { store, ended }: Roster<Fight>): void {
  requireHost(table, 'end the fight');
  inFight(table, store, ended);
}

/** Announces one NPC by name, kept or new, or several like it. The game then gives them their places. */
export function muster<Values>(
  adding: Change,
  order: Order<Turner>,
  maker: NpcMaker<Values>,
  { name: typed, count = 1, values }: { name: string; count?: number; values: Values },
): Character[] {
  const { table } = adding;
  const name = npcNameIn(table, typed);
  const kept = npcCalled(table, name);
  const model = kept ?? modelFor(table, name);
  if (!model) requireNoTypo(table, maker, name, values);
  const isItself = count === 1 && !(kept && fighterIn(order, kept.id));
  const names = isItself ? [name] : numberedNames(table, kept?.name ?? name, count);
  const npcs =
    isItself && kept ? [maker.alter(adding, kept, values)] : names.map((one) => maker.add(adding, one, values, model));
  adding.announce(line`${andList(npcs)} ${npcs.length === 1 ? 'joins' : 'join'} the fight.`);
  return npcs;
}

export const OVER = 'That fight is over.';

export function whileOn(_table: Table, { state }: { state: { over: boolean } }): string | null {
  return state.over ? OVER : null;
}

/** Its button names the round that it ends, so a second click does nothing. `bar` is any other reason to wait. */
export function roundAction<Fight extends { over: boolean; round: number }>(
  nextRound: (change: Change, fight: Fight) => Fight,
  bar?: (fight: Fight) => string | null,
): Action<Fight> {
  return {
    who: hostOnly('begin the next round'),
    anyRevision: true,
    closed(_table, { state }, { arg }) {
      if (state.over) return OVER;
      return Number(arg) === state.round ? (bar?.(state) ?? null) : 'That round has already begun.';
    },
    step: (passing, { state }) => nextRound(passing, state),
  };
}

/** The buttons that every tracker has. */
export function trackerActions<Fight extends { over: boolean }>({
  joined,
  ended,
}: Roster<Fight>): Record<string, Action<Fight>> {
  return {
    join: {
      who: anyone,
      anyRevision: true,
      closed: whileOn,
      step: (joining, { state }) => joined(joining, state, characterNamed(joining.table, undefined)),
    },
    numbers: { who: hostOnly('see the NPCs’ numbers'), closed: whileOn },
    page: { who: anyone },
    end: {
      who: hostOnly('end the fight'),
      anyRevision: true,
      closed: whileOn,
      step: (ending, { state }) => ended(ending, state),
    },
  };
}
