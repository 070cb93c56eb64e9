import { refuse } from '../refusal.ts';
import { requireHost } from './hosts.ts';
import type { Spoken } from './line.ts';
import { dealingOf } from './log.ts';
import type { CardRow, Table } from './table.ts';

export interface Pending {
  id: number;
  ask: Spoken;
  /** The log's line for the card, which tells like requests apart. */
  about: Spoken;
}

/** All that waits on a host, oldest first. */
export function pendingFor(table: Table): Pending[] {
  requireHost(table, 'see what is pending');
  return table.store.find
    .openCards(table.id)
    .filter(({ awaits }) => awaits.who.includes('host'))
    .map((card) => ({
      id: card.id,
      ask: table.speak(card.awaits.to),
      about: table.speak(dealingOf(table, card)?.line ?? []),
    }));
}

export function pendingCard(table: Table, id: number): CardRow {
  if (!pendingFor(table).some((pending) => pending.id === id))
    refuse('That is not waiting any more. `/gh pending` shows what is.');
  return table.need('cards', id);
}
