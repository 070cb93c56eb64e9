import type { Message } from '../../src/message.ts';
import { glanceAt } from '../../src/play/chronicles/character/scene.ts';
import { glanceAt as glanceAtHero } from '../../src/play/retrofantasy/hero/scene.ts';
import { partyStatus, summaryOf } from '../../src/play/status.ts';
import type { Table } from '../../src/play/table.ts';
import { statusView } from '../../src/views/campaign.ts';
import { glanceText } from '../../src/views/chronicles/vitals.ts';
import { glanceText as heroText } from '../../src/views/retrofantasy/vitals.ts';
import { byGame, type Controls, command } from '../shared/command.ts';
import { replace, say } from '../shared/reply.ts';

const playersOf = byGame({
  chronicles: (table) => partyStatus(table, ({ member }, character) => glanceText(glanceAt(table, member, character))),
  retrofantasy: (table) => partyStatus(table, (_player, hero) => heroText(hero && glanceAtHero(table, hero))),
});

export function statusOf(table: Table, page: number): Message {
  return statusView(summaryOf(table), playersOf(table), page);
}

export const status = command({
  name: 'status',
  description: 'The party at a glance',
  run: (table) => say(statusOf(table, 0)),
});

export const statusControls: Controls = {
  status: (table, { args: [page] }) => replace(statusOf(table, Number(page))),
};
