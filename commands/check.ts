import { flag, integer, optional, text } from '../src/discord/options.ts';
import { suggestSkills } from '../src/play/chronicles/check/approach.ts';
import { makeCheck } from '../src/play/chronicles/check/requests.ts';
import { suggestTargets } from '../src/play/targets.ts';
import { attributes, penaltyOptions, pointOptions } from './chronicles/options.ts';
import { notYet } from './retrofantasy/not-yet.ts';
import { command } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { characterOption, characterSoFar, ownCharacters } from './shared/suggest.ts';

export const check = command({
  name: 'check',
  description: 'Roll from your character’s sheet',
  options: {
    skill: text('A skill, or an attribute on its own'),
    attribute: optional(text('The attribute to go with it')),
    vs: optional(text('The difficulty')),
    modifier: optional(integer('For the situation', -20, 20)),
    ...pointOptions,
    label: optional(text('What the roll is for', 200)),
    secret: optional(flag('Show the roll only to you and the hosts')),
    character: characterOption,
    use: optional(text('Chronicles: what you claim that the skillset covers', 60)),
    ...penaltyOptions,
  },
  suggest: {
    skill: (table, typed, given) => suggestSkills(table, characterSoFar(table, given), typed),
    attribute: attributes,
    vs: suggestTargets,
    character: ownCharacters,
  },
  run: { chronicles: playing(makeCheck), retrofantasy: notYet },
});
