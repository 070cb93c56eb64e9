import type { Suggestion } from '../src/discord/answer.ts';
import { flag, integer, optional, text } from '../src/discord/options.ts';
import { suggestSkills } from '../src/play/chronicles/check/options.ts';
import { makeCheck } from '../src/play/chronicles/check/requests.ts';
import * as retrofantasy from '../src/play/retrofantasy/check/requests.ts';
import type { Character } from '../src/play/table.ts';
import { suggestTargets, withTargetApart } from '../src/play/targets.ts';
import { attributes, penaltyOptions, pointOptions } from './chronicles/options.ts';
import { diceOption } from './retrofantasy/options.ts';
import { byGame, command } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { characterOption, characterSoFar, ownCharacters } from './shared/suggest.ts';

const skills = byGame<[Character | undefined, string], Suggestion[]>({
  chronicles: suggestSkills,
  retrofantasy: retrofantasy.suggestTrials,
});

export const check = command({
  name: 'check',
  description: 'Roll from your character’s sheet',
  options: {
    skill: text('A skill, or an attribute, stat or virtue on its own'),
    attribute: optional(text('Chronicles: the attribute to go with it')),
    vs: optional(text('The difficulty')),
    modifier: optional(integer('For the situation', -20, 20)),
    dice: diceOption,
    ...pointOptions,
    label: optional(text('What the roll is for', 200)),
    secret: optional(flag('Show the roll only to you and the hosts')),
    character: characterOption,
    use: optional(text('Chronicles: what you claim that the skillset covers', 60)),
    ...penaltyOptions,
  },
  suggest: {
    skill: (table, typed, given) => skills(table, characterSoFar(table, given), typed),
    attribute: attributes,
    vs: suggestTargets,
    character: ownCharacters,
  },
  run: {
    chronicles: playing((table, values) => makeCheck(table, withTargetApart(values))),
    retrofantasy: playing((table, values) => retrofantasy.makeCheck(table, withTargetApart(values))),
  },
});
