import { integer, optional, person } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { requireInOnSecret } from '../src/play/cards/dispatch.ts';
import { characterNamed } from '../src/play/characters.ts';
import { givePoints, pursesOf } from '../src/play/chronicles/points.ts';
import { spendingOf } from '../src/play/chronicles/spending.ts';
import { actingFor } from '../src/play/hosts.ts';
import { pursesOf as fatePurses } from '../src/play/retrofantasy/fate.ts';
import { spendingOf as fateSpending } from '../src/play/retrofantasy/spending.ts';
import { refuse } from '../src/refusal.ts';
import { pursesView, spendingView } from '../src/views/chronicles/points.ts';
import * as fateViews from '../src/views/retrofantasy/fate.ts';
import { deck } from './deck.ts';
import { faceOf } from './shared/card.ts';
import { byGame, type Controls, command, group } from './shared/command.ts';
import { happened, replace, whisper } from './shared/reply.ts';

const pointsView = byGame<[page: number], Message>({
  chronicles: (table, page) => pursesView(pursesOf(table), page),
  retrofantasy: (table, page) => fateViews.pursesView(fatePurses(table), page),
});

const show = command({
  name: 'show',
  description: 'See everyone’s points',
  run: (table) => whisper(pointsView(table, 0)),
});

const give = command({
  name: 'give',
  description: 'Chronicles: give some of your points to another player',
  options: {
    player: person('Who gets them'),
    amount: integer('How many', 1, 99),
    for: optional(person('Hosts: give from this player’s pool')),
  },
  run: {
    chronicles(table, { player, amount, for: giver }) {
      givePoints(table, actingFor(table, giver), player, amount);
      return happened();
    },
    retrofantasy: () => refuse('Fate Points belong to the hero and cannot be given away.'),
  },
});

const spend = command({
  name: 'spend',
  description: 'See what your points can buy just now',
  run: {
    chronicles: (table) => whisper(spendingView(spendingOf(table))),
    retrofantasy: (table) => whisper(fateViews.spendingView(fateSpending(table, characterNamed(table, undefined)))),
  },
});

export const points = group('points', 'Chronicle Points or Fate Points', [show, give, spend]);

export const pointsControls: Controls = {
  /** Brings the card where the point is spent, as a private copy with all its buttons. */
  spend(table, { values: [picked = ''] }) {
    const card = table.need('cards', Number.parseInt(picked, 10));
    if (card.secret) requireInOnSecret(table, card);
    return replace(faceOf(deck, card).drawSecret(table, card));
  },
  points: (table, { args: [page] }) => replace(pointsView(table, Number(page))),
};
