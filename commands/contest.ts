import { integer, optional, text } from '../src/discord/options.ts';
import { startContest } from '../src/play/chronicles/contest.ts';
import { suggestTargets } from '../src/play/targets.ts';
import { notYet } from './retrofantasy/not-yet.ts';
import { command } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { anyCharacter, characterOption, ownCharacters } from './shared/suggest.ts';

const chroniclesOptions = {
  successes: optional(integer('Chronicles: play rounds until someone has this many', 1, 50)),
  stake: optional(integer('Chronicles: what each success wins from the other', 1, 1_000_000)),
};

export const contest = command({
  name: 'contest',
  description: 'Pit your character against another',
  options: {
    opponent: text('The other character'),
    about: optional(text('What it is about', 200)),
    vs: optional(text('A difficulty that counts as well')),
    ...chroniclesOptions,
    character: characterOption,
  },
  suggest: { opponent: anyCharacter, vs: suggestTargets, character: ownCharacters },
  run: { chronicles: playing(startContest), retrofantasy: notYet },
});
