import type { Message } from '../../src/message.ts';
import { requireHost } from '../../src/play/hosts.ts';
import { exportJob } from '../../src/play/record/export.ts';
import type { Table } from '../../src/play/table.ts';
import { exportView, type Handover } from '../../src/views/record/transfer.ts';
import { command } from '../shared/command.ts';
import { later, type Reply, whisper } from '../shared/reply.ts';

/** Privately, since an export holds every secret. */
export function handOver({ id: campaignId, name, world, asker }: Table, view: (handover: Handover) => Message): Reply {
  return later('private', async () => {
    const exported = await world.workers.run(exportJob, { path: world.store.path, campaignId });
    return () => whisper(view({ ...exported, campaignId, name, attachmentLimit: asker.attachmentLimit }));
  });
}

export const exportCommand = command({
  name: 'export',
  description: 'Hosts: get the whole campaign and its history as one file',
  run(table) {
    requireHost(table, 'export the campaign');
    return handOver(table, exportView);
  },
});
