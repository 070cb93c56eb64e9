import type { Message } from '../../src/message.ts';
import { pointsOf } from '../../src/play/chronicles/points.ts';
import { partyStatus, summaryOf } from '../../src/play/status.ts';
import type { Table } from '../../src/play/table.ts';
import { statusView } from '../../src/views/campaign.ts';
import { pointsText } from '../../src/views/chronicles/points.ts';
import { byGame, type Controls, command } from '../shared/command.ts';
import { replace, say } from '../shared/reply.ts';

const playersOf = byGame({
  chronicles: (table) =>
    partyStatus(table, ({ member }) => pointsText(pointsOf(table, member), table.settings.pointCap)),
  retrofantasy: (table) => partyStatus(table, () => 'No hero yet.'),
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
