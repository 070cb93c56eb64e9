import { choice, flag, optional } from '../src/discord/options.ts';
import { erasePerson, footprintOf, personalJob } from '../src/play/record/personal.ts';
import type { Table } from '../src/play/table.ts';
import { USUAL_ATTACHMENT_LIMIT, type World } from '../src/play/world.ts';
import { erasedView, erasureView, NOTHING_STORED, personalFileView, privacyView } from '../src/views/record/privacy.ts';
import { type Controls, command, type Loose } from './shared/command.ts';
import { later, type Reply, replace, whisper } from './shared/reply.ts';

interface Wish {
  action?: string;
  confirm?: boolean;
}

/** About the person, not the campaign, so it works without a table too. */
function answer(world: World, userId: string, { action, confirm }: Wish, table?: Table): Loose {
  if (action === 'erase' && confirm) return { private: true, later: () => erasePerson(world, userId).then(erasedView) };
  const footprint = footprintOf(world, userId);
  if (!action) return { private: true, message: privacyView(footprint, !!table) };
  if (footprint.campaigns === 0) return { private: true, message: NOTHING_STORED };
  if (action === 'erase') return { private: true, message: erasureView(footprint, !!table) };
  const limit = table?.asker.attachmentLimit ?? USUAL_ATTACHMENT_LIMIT;
  const download = { path: world.store.path, userId };
  return { private: true, later: async () => personalFileView(await world.workers.run(personalJob, download), limit) };
}

function reply(table: Table, wish: Wish, show: typeof whisper): Reply {
  const loose = answer(table.world, table.asker.user.id, wish, table);
  if ('message' in loose) return show(loose.message);
  return later('private', async () => {
    const message = await loose.later();
    return () => show(message);
  });
}

export const privacy = command({
  name: 'privacy',
  description: 'See what is stored about you, download it, or have it erased',
  options: {
    action: optional(choice('What to do with your data', { download: 'Download it', erase: 'Erase it' })),
    confirm: optional(flag('Erase without asking again')),
  },
  run: (table, wish) => reply(table, wish, whisper),
  runAnywhere: (world, user, wish) => answer(world, user.id, wish),
});

export const privacyControls: Controls = {
  privacy: (table, { args: [action, confirm] }) =>
    reply(table, { action, confirm: !!confirm }, confirm ? replace : whisper),
};
