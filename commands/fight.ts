import { choice, flag, integer, optional, text } from '../src/discord/options.ts';
import { NAME_LIMIT } from '../src/play/characters.ts';
import * as chronicles from '../src/play/chronicles/fight/roster.ts';
import { suggestDamage } from '../src/play/chronicles/harm/amounts.ts';
import { endFight, joinFight, leaveFight } from '../src/play/fights.ts';
import * as retrofantasy from '../src/play/retrofantasy/fight/roster.ts';
import { suggestTargets } from '../src/play/targets.ts';
import { npcOptions } from './chronicles/options.ts';
import { npcSuggesters, npcOptions as retrofantasyNpcOptions } from './retrofantasy/options.ts';
import { command, group } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { characterOption, npcs, ownCharacters } from './shared/suggest.ts';

const arrivalOptions = {
  momentum: optional(integer('Chronicles: added to their first initiative, for surprise or footing', -20, 20)),
  range: optional(choice('Chronicles: how far off they are; close if left out', chronicles.RANGES)),
};

const start = command({
  name: 'start',
  description: 'Hosts: start a fight, with the whole party in it',
  options: { name: optional(text('What to call it')), ...arrivalOptions },
  run: { chronicles: playing(chronicles.startFight), retrofantasy: playing(retrofantasy.startFight) },
});

const add = command({
  name: 'add',
  description: 'Hosts: add one or more NPCs to the fight',
  options: {
    name: text('One of your NPCs, or a new name', NAME_LIMIT),
    count: optional(integer('How many of them', 1, 40)),
    ...npcOptions,
    ...retrofantasyNpcOptions,
    initiative: optional(integer('Its initiative score', -20, 30)),
    hidden: optional(flag('Keep it off the tracker until you reveal it; in RetroFantasy, attacking does too')),
    ...arrivalOptions,
  },
  suggest: {
    name: npcs,
    difficulty: suggestTargets,
    damage: (_table, typed) => suggestDamage(typed),
    ...npcSuggesters,
  },
  run: { chronicles: playing(chronicles.addFoes), retrofantasy: playing(retrofantasy.addFoes) },
});

const join = command({
  name: 'join',
  description: 'Bring your character into the fight',
  options: { character: characterOption },
  suggest: { character: ownCharacters },
  run: {
    chronicles: playing((table, { character }) => joinFight(table, chronicles.roster, character)),
    retrofantasy: playing((table, { character }) => joinFight(table, retrofantasy.roster, character)),
  },
});

const leave = command({
  name: 'leave',
  description: 'Take your character out of the fight',
  options: { character: characterOption },
  suggest: { character: ownCharacters },
  run: {
    chronicles: playing((table, { character }) => leaveFight(table, chronicles.roster, character)),
    retrofantasy: playing((table, { character }) => leaveFight(table, retrofantasy.roster, character)),
  },
});

const show = command({
  name: 'show',
  description: 'Bring the tracker to the foot of the channel',
  run: { chronicles: playing(chronicles.showFight), retrofantasy: playing(retrofantasy.showFight) },
});

const end = command({
  name: 'end',
  description: 'Hosts: end the fight',
  run: {
    chronicles: playing((table) => endFight(table, chronicles.roster)),
    retrofantasy: playing((table) => endFight(table, retrofantasy.roster)),
  },
});

export const fight = group('fight', 'Run a fight', [start, add, join, leave, show, end]);
