import { integer, optional, person } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { givePoints, pursesOf } from '../src/play/chronicles/points.ts';
import { actingFor } from '../src/play/hosts.ts';
import { refuse } from '../src/refusal.ts';
import { pursesView } from '../src/views/chronicles/points.ts';
import { byGame, type Controls, command, group } from './shared/command.ts';
import { happened, replace, whisper } from './shared/reply.ts';

const pointsView = byGame<[page: number], Message>({
  chronicles: (table, page) => pursesView(pursesOf(table), page),
  retrofantasy: () => refuse('Fate Points belong to heroes, and this campaign has none.'),
});

const show = command({
  name: 'show',
  description: 'See everyone’s points',
  run: (table) => whisper(pointsView(table, 0)),
});

const give = command({
  name: 'give',
  description: 'Give some of your Chronicle Points to another player',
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

export const points = group('points', 'Chronicle Points or Fate Points', [show, give]);

export const pointsControls: Controls = {
  points: (table, { args: [page] }) => replace(pointsView(table, Number(page))),
};
