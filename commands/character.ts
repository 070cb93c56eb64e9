import { download, requireSize } from '../src/discord/download.ts';
import { flag, optional, person, text, upload } from '../src/discord/options.ts';
import { retireCharacter, switchCharacter } from '../src/play/casting.ts';
import {
  activeCharacter,
  characterNamed,
  charactersEver,
  NAME_LIMIT,
  ownCharacter,
  suggestCharacters,
} from '../src/play/characters.ts';
import { beginDraft } from '../src/play/chronicles/character/draft.ts';
import { exportCharacter, importCharacter } from '../src/play/chronicles/character/file.ts';
import { quickCharacter } from '../src/play/chronicles/character/quick.ts';
import { EDITED_FILE_LIMIT } from '../src/play/edited-file.ts';
import { actingFor, isHost } from '../src/play/hosts.ts';
import { retireFighter } from '../src/play/retrofantasy/fight/roster.ts';
import { beginDraft as beginHero } from '../src/play/retrofantasy/hero/draft.ts';
import { exportHero, importHero } from '../src/play/retrofantasy/hero/file.ts';
import { quickHero } from '../src/play/retrofantasy/hero/quick.ts';
import { bold } from '../src/views/text.ts';
import { askToAdvance, askToEdit } from './chronicles/sheet.ts';
import { askToAdvance as askToAdvanceHero, askToEdit as askToEditHero } from './retrofantasy/sheet.ts';
import { byGame, command, group } from './shared/command.ts';
import { happened, later, playing, whisper } from './shared/reply.ts';
import { anyCharacter, characterOption, ownCharacters } from './shared/suggest.ts';
import { anyoneNamed, sheetOf } from './sheet.ts';

export const draftCharacter = byGame({ chronicles: beginDraft, retrofantasy: beginHero });
export const makeQuickly = byGame({ chronicles: quickCharacter, retrofantasy: quickHero });
const editForm = byGame({ chronicles: askToEdit, retrofantasy: askToEditHero });
const advancement = byGame({ chronicles: askToAdvance, retrofantasy: askToAdvanceHero });
const putAway = byGame({ chronicles: retireCharacter, retrofantasy: retireFighter });
const readFile = byGame({ chronicles: importCharacter, retrofantasy: importHero });
const writeFile = byGame({ chronicles: exportCharacter, retrofantasy: exportHero });

const create = command({
  name: 'create',
  description: 'Make a character step by step, or go on with your draft',
  options: { name: text('What they are called', NAME_LIMIT) },
  run: playing((table, { name }) => draftCharacter(table, name)),
});

const quick = command({
  name: 'quick',
  description: 'Get a ready-made character at once',
  options: {
    name: optional(text('What they are called', NAME_LIMIT)),
    for: optional(person('Hosts: make it for this player')),
  },
  run: (table, { name, for: player }) => whisper(sheetOf(table, makeQuickly(table, actingFor(table, player), name))),
});

const edit = command({
  name: 'edit',
  description: 'Change a character, or type one in from paper',
  options: { character: characterOption, new: optional(flag('Type in another character')) },
  suggest: { character: ownCharacters },
  run: (table, { character, new: blank }) =>
    editForm(table, blank ? null : character ? characterNamed(table, character) : (activeCharacter(table) ?? null)),
});

const advance = command({
  name: 'advance',
  description: 'Improve a character',
  options: { character: characterOption },
  suggest: { character: ownCharacters },
  run: (table, { character }) => advancement(table, ownCharacter(table, character, 'advance that character')),
});

const switchTo = command({
  name: 'switch',
  description: 'Play another of your characters, a retired one too',
  options: { character: text('Which one') },
  suggest: {
    character: (table, typed) =>
      suggestCharacters(
        table,
        typed,
        charactersEver(table).filter(({ playerId }) => isHost(table) || playerId === table.myId),
      ),
  },
  run: playing((table, { character }) => switchCharacter(table, character)),
});

const retire = command({
  name: 'retire',
  description: 'Put a character away; switching to it brings it back',
  options: { character: characterOption },
  suggest: { character: ownCharacters },
  run: playing((table, { character }) => putAway(table, character)),
});

const importFile = command({
  name: 'import',
  description: 'Bring in a character from a JSON file',
  options: { file: upload('A file from /character export') },
  run(_table, { file }) {
    requireSize(file, EDITED_FILE_LIMIT);
    return later('private', async () => {
      const bytes = await download(file, EDITED_FILE_LIMIT);
      return (table) => {
        readFile(table, bytes);
        return happened();
      };
    });
  },
});

const exportFile = command({
  name: 'export',
  description: 'Get a character as a JSON file that you can edit',
  options: { character: characterOption },
  suggest: { character: anyCharacter },
  run(table, { character: typed }) {
    const found = anyoneNamed(table, typed);
    return whisper({
      content: `${bold(found.name)}, for any text editor. \`/character import\` reads it back.`,
      files: [writeFile(table, found)],
    });
  },
});

export const character = group('character', 'Make and keep characters', [
  quick,
  create,
  edit,
  advance,
  switchTo,
  retire,
  importFile,
  exportFile,
]);
