import { flag, optional, text } from '../../src/discord/options.ts';
import { rest as restParty } from '../../src/play/chronicles/harm/requests.ts';
import { notYet } from '../retrofantasy/not-yet.ts';
import { command } from '../shared/command.ts';
import { playing } from '../shared/reply.ts';
import { anyCharacter } from '../shared/suggest.ts';

export const rest = command({
  name: 'rest',
  description: 'Let the party rest and recover',
  options: {
    character: optional(text('Who rests; the whole party if left out')),
    cheat_death: optional(flag('Chronicles: also let them cheat death once more')),
  },
  suggest: { character: anyCharacter },
  run: { chronicles: playing(restParty), retrofantasy: notYet },
});
