import { download, requireSize } from '../../src/discord/download.ts';
import { optional, text, type Upload, upload } from '../../src/discord/options.ts';
import { FILE_LIMITS } from '../../src/play/record/format.ts';
import { type Berth, importCampaign, requireRoomForImport, unload } from '../../src/play/record/import.ts';
import { importedView } from '../../src/views/record/transfer.ts';
import { job } from '../../src/work/job.ts';
import { deck } from '../deck.ts';
import { command } from '../shared/command.ts';
import { later, say } from '../shared/reply.ts';

/** The download is part of the job, so that only one file at a time is in memory. */
export const importJob = job(
  'long',
  import.meta.url,
  'importJob',
  async ({ file, berth }: { file: Upload; berth: Berth }) =>
    unload(await download(file, FILE_LIMITS.upload), berth, deck),
);

export const importCommand = command({
  name: 'import',
  description: 'Make a new campaign in this channel from an export, with you as its host',
  options: { file: upload('The .json or .json.gz file'), name: optional(text('Another name for it', 80)) },
  run(here, { file, name }) {
    const { world, asker } = here;
    requireSize(file, FILE_LIMITS.upload);
    requireRoomForImport(here, name);
    return later('public', async () => {
      const arrival = await importCampaign(world, asker, name, (berth) =>
        world.workers.run(importJob, { file, berth }),
      );
      return () => say(importedView(asker.user.name, arrival));
    });
  },
});
