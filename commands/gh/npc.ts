import { flag, integer, optional, text } from '../../src/discord/options.ts';
import { NAME_LIMIT } from '../../src/play/characters.ts';
import { npcMaker as chroniclesNpcs } from '../../src/play/chronicles/character/npc.ts';
import { suggestDamage } from '../../src/play/chronicles/harm/amounts.ts';
import { keepNpc } from '../../src/play/npcs.ts';
import { npcMaker as retrofantasyNpcs } from '../../src/play/retrofantasy/hero/npc.ts';
import { suggestTargets } from '../../src/play/targets.ts';
import { npcOptions } from '../chronicles/options.ts';
import { npcSuggesters, npcOptions as retrofantasyNpcOptions } from '../retrofantasy/options.ts';
import { command } from '../shared/command.ts';
import { whisper } from '../shared/reply.ts';
import { npcs } from '../shared/suggest.ts';
import { sheetOf } from '../sheet.ts';

export const npc = command({
  name: 'npc',
  description: 'Make an NPC, or see or change one',
  options: {
    name: text('One of your NPCs, or a new name', NAME_LIMIT),
    ...npcOptions,
    ...retrofantasyNpcOptions,
    initiative: optional(integer('Its initiative score', -20, 30)),
    hidden: optional(flag('Keep it out of every list and log that players see')),
  },
  suggest: {
    name: npcs,
    difficulty: suggestTargets,
    damage: (_table, typed) => suggestDamage(typed),
    ...npcSuggesters,
  },
  run: {
    chronicles: (table, { name, ...values }) => whisper(sheetOf(table, keepNpc(table, chroniclesNpcs, name, values))),
    retrofantasy: (table, { name, ...values }) =>
      whisper(sheetOf(table, keepNpc(table, retrofantasyNpcs, name, values))),
  },
});
