import { requireHost } from '../../src/play/hosts.ts';
import { deleteCampaign } from '../../src/play/record/purge.ts';
import type { Table } from '../../src/play/table.ts';
import { deletedView, deletionView } from '../../src/views/record/transfer.ts';
import { type Controls, command } from '../shared/command.ts';
import { type Reply, say } from '../shared/reply.ts';
import { handOver } from './export.ts';

/** The export comes with the question, so that it is in the host's hands before anything is deleted. */
function askToDelete(table: Table, again: boolean): Reply {
  requireHost(table, 'delete the campaign');
  return handOver(table, (handover) => deletionView(handover, again));
}

export const deleteCommand = command({
  name: 'delete',
  description: 'Hosts: delete this campaign, after handing you an export',
  run: (table) => askToDelete(table, false),
});

export const deleteControls: Controls = {
  delete(table, { args: [exportedAt] }) {
    if (Number(exportedAt) !== table.campaign.lastNumber) return askToDelete(table, true);
    deleteCampaign(table);
    // A new message: replacing the question would take its export away.
    return say(deletedView(table.asker.user.name, table.name));
  },
};
