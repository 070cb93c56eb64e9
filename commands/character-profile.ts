// `/character describe` and `/character portrait`.

import { type Controls, command } from '../src/app/command.ts';
import { takingPicture } from '../src/app/pictures.ts';
import { ask, whisper } from '../src/app/reply.ts';
import { characterOption, ownCharacters } from '../src/app/suggest.ts';
import { optional, text, upload } from '../src/discord/options.ts';
import { characterNumbered, isNpc, ownCharacter } from '../src/play/characters/characters.ts';
import { DESCRIPTION_LIMIT } from '../src/play/characters/profiles.ts';
import { fieldOf } from '../src/play/core/cards/kind.ts';
import { noteNumbered } from '../src/play/story/notebook/known.ts';
import { NOTE_LIMITS } from '../src/play/story/notebook/notes.ts';
import { addNote } from '../src/play/story/notebook/write.ts';
import { descriptionOf, portraitOf } from '../src/play/story/profiles/read.ts';
import { describeCharacter, setPortrait } from '../src/play/story/profiles/write.ts';
import { extendForm } from '../src/views/story/note-forms.ts';
import { descriptionForm } from '../src/views/story/profile.ts';
import { sheetOf } from './sheet.ts';

export const describe = command({
  name: 'describe',
  description: 'Say what a character is like; a form if you give no text',
  options: { text: optional(text('What others see', DESCRIPTION_LIMIT)), character: characterOption },
  suggest: { character: ownCharacters },
  run(campaign, { text: words, character: typed }) {
    const character = ownCharacter(campaign, typed, 'describe that character');
    // An NPC's description is its entry in the notebook.
    const note = isNpc(character) && noteNumbered(campaign, character.id);
    if (!words) {
      const shown = {
        description: descriptionOf(campaign, character),
        hasPortrait: !!portraitOf(campaign, character.id),
      };
      return ask(note ? extendForm(note, {}, NOTE_LIMITS, true) : descriptionForm(character, shown, DESCRIPTION_LIMIT));
    }
    if (note) addNote(campaign, { name: `#${note.id}`, text: words });
    else describeCharacter(campaign, character, words);
    return whisper(sheetOf(campaign, character));
  },
});

export const portrait = command({
  name: 'portrait',
  description: 'Give a character a picture, for their sheet, rolls and posts',
  options: { image: upload('A PNG, JPEG, WebP or GIF'), character: characterOption },
  suggest: { character: ownCharacters },
  run(campaign, { image, character: typed }) {
    const { id } = ownCharacter(campaign, typed, 'change that character’s portrait');
    return takingPicture(campaign, image, (afterwards, pictureId) => {
      const character = characterNumbered(afterwards, id);
      setPortrait(afterwards, character, pictureId);
      return whisper(sheetOf(afterwards, character));
    });
  },
});

export const profileControls: Controls = {
  describe(campaign, press) {
    const character = characterNumbered(campaign, Number(press.args[0]));
    describeCharacter(campaign, character, fieldOf(press, 'text'), fieldOf(press, 'drop') === 'true');
    return whisper(sheetOf(campaign, character));
  },
};
