import type { Message } from '../../src/message.ts';
import { fieldOf } from '../../src/play/cards/kind.ts';
import { characterNumbered, isNpc, requireControl } from '../../src/play/characters.ts';
import { rollTrial } from '../../src/play/retrofantasy/check/requests.ts';
import { trialNamed } from '../../src/play/retrofantasy/check/trials.ts';
import { advanceHero, advanceScene } from '../../src/play/retrofantasy/hero/advance.ts';
import { PAPER_FIELDS, paperText, saveHabits, savePaperText } from '../../src/play/retrofantasy/hero/edit.ts';
import { heroScene, npcScene } from '../../src/play/retrofantasy/hero/scene.ts';
import { heroOf } from '../../src/play/retrofantasy/hero/sheets.ts';
import type { Character, Table } from '../../src/play/table.ts';
import { FRESH_SHEET, npcView, type SheetView, sheetView } from '../../src/views/retrofantasy/sheet.ts';
import { advanceView, habitsForm, paperForm } from '../../src/views/retrofantasy/sheet-forms.ts';
import type { Controls } from '../shared/command.ts';
import { editorFor } from '../shared/paper-form.ts';
import { ask, type Reply, replace, say, whisper } from '../shared/reply.ts';

export function sheetOf(table: Table, character: Character, view: SheetView = FRESH_SHEET): Message {
  return isNpc(character) ? npcView(npcScene(table, character)) : sheetView(heroScene(table, character), view);
}

const editor = editorFor({ fields: PAPER_FIELDS, paperText, paperForm, savePaperText, sheetOf });
export const { askToEdit } = editor;

export function askToAdvance(table: Table, character: Character): Reply {
  return whisper(advanceView(advanceScene(table, character), 0));
}

export const sheetControls: Controls = {
  'retro-sheet'(table, { args: [id, deed, target, dice], values: [picked = ''] }) {
    const character = characterNumbered(table, Number(id));
    if (deed === 'open' || deed === 'back') return (deed === 'open' ? whisper : replace)(sheetOf(table, character));
    const view: SheetView = {
      target: Number(deed === 'target' ? picked : target),
      dice: Number(deed === 'dice' ? picked : dice),
    };
    if (deed === 'show') return say({ ...sheetOf(table, character, view), components: [] });
    if (deed === 'skill' || deed === 'stat') {
      requireControl(table, character, `roll for ${character.name}`);
      rollTrial(
        table,
        character,
        trialNamed(table, character, picked),
        deed === 'skill' ? { target: view.target } : { dice: view.dice },
      );
    }
    // Drawing it again also clears the select, so that the same skill can be picked twice.
    return replace(sheetOf(table, character, view));
  },

  'retro-edit': editor.edit,

  'retro-habits'(table, press) {
    const character = characterNumbered(table, Number(press.args[0]));
    if (!press.submitted) return ask(habitsForm(character.id, heroOf(character)));
    const field = (name: string): string => fieldOf(press, name);
    saveHabits(table, character, field('standing'), {
      concept: field('concept'),
      appearance: field('appearance'),
      favourites: field('favourites'),
    });
    return replace(sheetOf(table, characterNumbered(table, character.id)));
  },

  'retro-advance'(table, { args: [id, page, xp], values: [key] }) {
    if (key) advanceHero(table, characterNumbered(table, Number(id)), key, Number(xp));
    return replace(advanceView(advanceScene(table, characterNumbered(table, Number(id))), Number(page)));
  },
};
