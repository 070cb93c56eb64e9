import { integer, text } from '../../src/discord/options.ts';
import { characterNamed, isNpc } from '../../src/play/characters.ts';
import { skillsOf } from '../../src/play/chronicles/check/approach.ts';
import { changeTally } from '../../src/play/chronicles/check/tally.ts';
import { suggestNames } from '../../src/play/names.ts';
import { command, onlyIn } from '../shared/command.ts';
import { playing } from '../shared/reply.ts';
import { anyCharacter, characterSoFar } from '../shared/suggest.ts';

export const tally = command({
  name: 'tally',
  description: 'Chronicles: strike or add tally marks',
  options: {
    character: text('Whose'),
    skill: text('Which skill'),
    amount: integer('How many to add; −1 strikes one', -99, 99),
  },
  suggest: {
    character: anyCharacter,
    skill(table, typed, given) {
      const character = table.game === 'chronicles' && characterSoFar(table, given);
      return suggestNames(typed, character && !isNpc(character) ? skillsOf(table, character) : []);
    },
  },
  run: {
    chronicles: playing((table, { character, skill, amount }) =>
      changeTally(table, characterNamed(table, character), skill, amount),
    ),
    retrofantasy: onlyIn('chronicles', 'Heroes advance by experience: see `/gh xp`.'),
  },
});
