import { flag, optional, text } from '../src/discord/options.ts';
import { activeCharacter } from '../src/play/characters.ts';
import { requireWorkable } from '../src/play/odds.ts';
import { readLoose } from '../src/play/rolls.ts';
import { usingSavedRolls } from '../src/play/saved-rolls.ts';
import { dotted } from '../src/views/text.ts';
import { oddsJob } from './odds-job.ts';
import { readTyped } from './roll.ts';
import { command } from './shared/command.ts';
import { later, say, whisper } from './shared/reply.ts';

export const odds = command({
  name: 'odds',
  description: 'The exact chances of a roll, with a chart',
  options: {
    dice: text('Anything that /roll takes, such as 2K1+2 vs 12', 6000),
    share: optional(flag('Show it to the whole channel')),
  },
  run(table, { dice, share = false }) {
    const { request, title } = usingSavedRolls(table, table.myId, dice, (typed) =>
      readTyped(table, activeCharacter(table), typed),
    );
    requireWorkable(request);
    return later(share ? 'public' : 'private', async () => {
      const message = await table.world.workers.run(oddsJob, { ...request, label: dotted(request.label, title) });
      return () => (share ? say : whisper)(message);
    });
  },
  runAnywhere(world, _user, { dice, share = false }) {
    const request = readLoose(dice);
    requireWorkable(request);
    return { later: () => world.workers.run(oddsJob, request), private: !share };
  },
});
