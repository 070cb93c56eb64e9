import { integer, optional, text } from '../src/discord/options.ts';
import { startContest } from '../src/play/chronicles/contest.ts';
import { suggestTrials } from '../src/play/retrofantasy/check/requests.ts';
import type { TrialKind } from '../src/play/retrofantasy/check/trials.ts';
import { startContest as startRetroFantasy } from '../src/play/retrofantasy/contest.ts';
import { suggestTargets } from '../src/play/targets.ts';
import { command, type Suggester } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { anyCharacter, characterOption, characterSoFar, ownCharacters } from './shared/suggest.ts';

const chroniclesOptions = {
  successes: optional(integer('Chronicles: play rounds until someone has this many', 1, 50)),
  stake: optional(integer('Chronicles: what each success wins from the other', 1, 1_000_000)),
};

const retrofantasyOptions = {
  skill: optional(text('RetroFantasy: the skill or stat that you roll')),
  against: optional(text('RetroFantasy: what they roll; the same if left out')),
  virtue: optional(text('RetroFantasy: challenge this virtue of theirs instead')),
};

/** From the sheet of the character that an option names. */
function trialsOf(option: 'character' | 'opponent', kinds: TrialKind[]): Suggester {
  return (table, typed, given) =>
    suggestTrials(table, characterSoFar(table, { character: given[option] }), typed, kinds);
}

export const contest = command({
  name: 'contest',
  description: 'Pit your character against another',
  options: {
    opponent: text('The other character'),
    about: optional(text('What it is about', 200)),
    vs: optional(text('A difficulty that counts as well')),
    ...retrofantasyOptions,
    ...chroniclesOptions,
    character: characterOption,
  },
  suggest: {
    opponent: anyCharacter,
    vs: suggestTargets,
    character: ownCharacters,
    skill: trialsOf('character', ['skill', 'stat']),
    against: trialsOf('opponent', ['skill', 'stat']),
    virtue: trialsOf('opponent', ['virtue']),
  },
  run: { chronicles: playing(startContest), retrofantasy: playing(startRetroFantasy) },
});
