import { refuse } from '../../refusal.ts';
import { change } from '../change.ts';
import { isHost, whoHosts } from '../hosts.ts';
import { line } from '../line.ts';
import type { CardRow, Table } from '../table.ts';
import { readCard, reviseCard, updateCard } from './cards.ts';
import type { Action, Card, CardKind, Input } from './kind.ts';

export interface Click {
  action: string;
  /** The card's revision when the button was drawn. */
  revision: number;
  input: Input;
  /** Only opens a menu or a form, which is drawn from the card as it is now. */
  looking: boolean;
}

const STALE =
  'That card had just changed, so nothing was done or spent. It is up to date now: press again if you still want to.';

export function maySeeSecret(table: Table, card: { ownerId: number }): boolean {
  return card.ownerId === table.myId || isHost(table);
}

/** Being an admin is not enough, even while there is no host. */
export function requireInOnSecret(table: Table, card: { ownerId: number }): void {
  if (!maySeeSecret(table, card))
    refuse(
      `That is secret. Only ${table.nameOf(card.ownerId)} and the hosts can see it. You could ask ${whoHosts(table)} to reveal it.`,
    );
}

/** An additive action ignores the revision, so its doubled click is caught by a receipt instead. */
function isFresh<State>(table: Table, action: Action<State>, card: Card<State>, click: Click): boolean {
  if (action.anyRevision) return true;
  if (!action.additive) return click.revision === card.revision;
  const key = [table.id, card.id, click.revision, table.me.id, click.action, click.input.arg].join(':');
  return table.store.servers.takeReceipt(key, table.world.now());
}

/** Checks a click and takes its step. For a click that came too late, it does nothing and returns why. */
export function dispatch<State>(table: Table, kind: CardKind<State>, row: CardRow, click: Click): string | null {
  if (row.struck) return 'That was undone, so its buttons do nothing now.';
  const action = Object.hasOwn(kind.actions, click.action) ? kind.actions[click.action] : undefined;
  if (!action) return STALE;

  const card = readCard(kind, row);
  if (card.secret) requireInOnSecret(table, card);
  const closed = action.closed?.(table, card, click.input);
  if (closed) return closed;
  const { step } = action;
  // Staleness comes first: whose turn it is now says nothing about a button from an earlier one.
  if (!click.looking && !isFresh(table, action, card, click)) return STALE;
  action.who(table, card, click.input);
  if (click.looking || !step) return null;

  change(table, action.logAs ?? kind.logAs, (stepping) => {
    stepping.cardId = card.id;
    stepping.secret = card.secret;
    updateCard(stepping, kind, card, step(stepping, card, click.input));
  });
  return null;
}

export function reveal<State>(table: Table, kind: CardKind<State>, row: CardRow): void {
  requireInOnSecret(table, row);
  change(table, 'roll.reveal', (revealing) => {
    revealing.cardId = row.id;
    revealing.log(line`${table.me} revealed a secret roll.`);
    const card = readCard(kind, reviseCard(revealing, row.id, { secret: false }));
    if (kind.reveal) updateCard(revealing, kind, card, kind.reveal(revealing, card));
  });
}
