import { flag, integer, optional, person, text } from '../../src/discord/options.ts';
import { suggestPartySkills } from '../../src/play/chronicles/check/options.ts';
import { callChecks } from '../../src/play/chronicles/check/requests.ts';
import { suggestDamage } from '../../src/play/chronicles/harm/amounts.ts';
import { callChecks as callHeroes } from '../../src/play/retrofantasy/check/call.ts';
import { suggestPartyTrials } from '../../src/play/retrofantasy/check/requests.ts';
import { suggestTargets, withTargetApart } from '../../src/play/targets.ts';
import { attributes, penaltyOptions } from '../chronicles/options.ts';
import { diceOption } from '../retrofantasy/options.ts';
import { byGame, command } from '../shared/command.ts';
import { playing } from '../shared/reply.ts';

const chroniclesOptions = {
  attribute: optional(text('Chronicles: the attribute to go with it')),
  damage: optional(text('Chronicles: what a failure costs, as a number, dice or a weapon')),
  sanity: optional(flag('Chronicles: a sanity check, whose damage comes off Psyche')),
  ...penaltyOptions,
};

export const call = command({
  name: 'call',
  description: 'Call on one player or the whole party to roll',
  options: {
    skill: optional(text('What they roll; they pick if left out')),
    vs: optional(text('The difficulty')),
    player: optional(person('Who rolls; the whole party if left out')),
    modifier: optional(integer('For the situation', -20, 20)),
    label: optional(text('What the roll is for', 200)),
    dice: diceOption,
    ...chroniclesOptions,
  },
  suggest: {
    skill: byGame({ chronicles: suggestPartySkills, retrofantasy: suggestPartyTrials }),
    vs: suggestTargets,
    attribute: attributes,
    damage: (_table, typed) => suggestDamage(typed),
  },
  run: {
    chronicles: playing((table, values) => callChecks(table, withTargetApart(values))),
    retrofantasy: playing((table, values) => callHeroes(table, withTargetApart(values))),
  },
});
