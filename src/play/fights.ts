// What a fight is in either game: one open tracker a campaign, and who may be on it.
import { refuse } from '../refusal.ts';
import type { Order, Turner } from '../rules/turns.ts';
import { openCards, type Stored } from './cards/cards.ts';
import type { Awaited, Card } from './cards/kind.ts';
import { isNameFree, NAME_LIMIT } from './characters.ts';
import { line } from './line.ts';
import { partyOf } from './party.ts';
import type { Character, Table } from './table.ts';

export const MOST_FIGHTERS = 60;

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
export function numberedNames(table: Table, name: string, amount: number): string[] {
  const stem = name.slice(0, NAME_LIMIT - 4).trim();
  const names: string[] = [];
  for (let number = 1; names.length < amount; number++)
    if (isNameFree(table, `${stem} ${number}`)) names.push(`${stem} ${number}`);
  return names;
}

/** Whose move it is: a character's player, or a host for an NPC, who is not named while hidden. */
export function awaitsTurn(table: Table, characterId: number, round: number): Awaited {
  const character = table.need('characters', characterId);
  const whose = character.hidden ? line`your move` : line`${character}’s turn`;
  return { who: [character.playerId ?? 'host'], to: line`Round ${round}: ${whose}.` };
}
