// A character in the making, in either game. Its dice are in the open, so starting over is too.
import { count } from '../wording.ts';
import { dealCard, openCards, postCard, type Stored, updateCard } from './cards/cards.ts';
import { type Change, change } from './change.ts';
import { requireFreeName } from './characters.ts';
import { line } from './line.ts';
import { requirePlayer } from './party.ts';
import { adjustPool, amountIn } from './pools.ts';
import type { Character, Table } from './table.ts';

/** How often a player has started their present draft over. */
export const RESTARTS = 'restarts';

/** A player has one draft at a time, so asking again brings it back with its dice, under the new name. */
export function openDraft<Draft extends { name: string }>(
  table: Table,
  kind: Stored<Draft>,
  noun: string,
  blank: Draft,
): void {
  const name = requireFreeName(table, blank.name);
  requirePlayer(table, table.me);
  const draft = openCards(table, kind).find(({ ownerId }) => ownerId === table.me.id);
  change(table, 'character.create', (drafting) => {
    if (draft) postCard(table, updateCard(drafting, kind, draft, { ...draft.state, name }));
    else {
      dealCard(drafting, kind, { ...blank, name });
      drafting.log(line`${table.me} began a new ${noun}.`);
    }
  });
}

export function announceRestart(restarting: Change, player: { id: number }): void {
  adjustPool(restarting, player, RESTARTS, 1);
  restarting.announce(
    line`${player} threw those dice away and started over: restart ${amountIn(restarting.table, player, RESTARTS)}.`,
  );
}

export function announceFinish(finishing: Change, player: { id: number }, character: Character): void {
  const restarts = -adjustPool(finishing, player, RESTARTS, -amountIn(finishing.table, player, RESTARTS));
  finishing.announce(
    line`${player} plays ${character}${restarts > 0 && `, made after ${count(restarts, 'restart')}`}.`,
  );
}
