import { flag, integer, optional, text } from '../../src/discord/options.ts';
import { setChallenge } from '../../src/play/chronicles/challenge.ts';
import { suggestTargets } from '../../src/play/targets.ts';
import { command, onlyIn } from '../shared/command.ts';
import { playing } from '../shared/reply.ts';

export const challenge = command({
  name: 'challenge',
  description: 'Chronicles: set a task that takes several successes',
  options: {
    about: text('The task, such as “Break the great door”', 200),
    successes: optional(integer('How many it takes; 3 if left out', 1, 50)),
    vs: optional(text('The difficulty; 7 if left out')),
    each: optional(flag('Everyone needs that many of their own')),
    rounds: optional(integer('How many rolls each character gets', 1, 50)),
    stamina: optional(text('Health lost with each roll, as a number or dice')),
  },
  suggest: { vs: suggestTargets },
  run: {
    chronicles: playing(setChallenge),
    retrofantasy: onlyIn('chronicles', 'Call for a stat challenge with `/gh call`.'),
  },
});
