import type { Message } from '../../src/message.ts';
import { fieldOf } from '../../src/play/cards/kind.ts';
import { characterNumbered, isNpc, requireControl } from '../../src/play/characters.ts';
import { advance, WAYS } from '../../src/play/chronicles/character/advance.ts';
import { PAPER_FIELDS, paperText, savePaperText } from '../../src/play/chronicles/character/edit.ts';
import { fillSlot } from '../../src/play/chronicles/character/open-slots.ts';
import { npcScene, sheetScene } from '../../src/play/chronicles/character/scene.ts';
import { namedAttributes } from '../../src/play/chronicles/character/sheets.ts';
import { makeCheck } from '../../src/play/chronicles/check/requests.ts';
import { exactName } from '../../src/play/names.ts';
import type { Character, Table } from '../../src/play/table.ts';
import { refuse } from '../../src/refusal.ts';
import { FRESH_SHEET, npcView, type SheetView, sheetView } from '../../src/views/chronicles/sheet.ts';
import { advanceForm, paperForm, slotForm } from '../../src/views/chronicles/sheet-forms.ts';
import type { Controls } from '../shared/command.ts';
import { editorFor } from '../shared/paper-form.ts';
import { ask, type Reply, replace, say, whisper } from '../shared/reply.ts';

export function sheetOf(table: Table, character: Character, view: SheetView = FRESH_SHEET): Message {
  return isNpc(character) ? npcView(npcScene(table, character)) : sheetView(sheetScene(table, character), view);
}

const editor = editorFor({ fields: PAPER_FIELDS, paperText, paperForm, savePaperText, sheetOf });
export const { askToEdit } = editor;

export function askToAdvance(table: Table, character: Character): Reply {
  requireControl(table, character, `advance ${character.name}`);
  return ask(advanceForm(sheetScene(table, character)));
}

export const sheetControls: Controls = {
  sheet(table, { args: [id, deed, page, target, attribute = ''], values: [picked = ''] }) {
    const character = characterNumbered(table, Number(id));
    if (deed === 'open') return whisper(sheetOf(table, character));
    const view: SheetView = { page: Number(page), target: Number(target), attribute };
    if (deed === 'show') return say({ ...sheetOf(table, character, view), components: [] });
    if (deed === 'target') view.target = Number(picked);
    if (deed === 'attribute') view.attribute = picked === 'usual' ? '' : picked;
    if (deed === 'roll') {
      const alone = exactName(picked, namedAttributes(table));
      makeCheck(table, { character: `#${id}`, skill: picked, attribute: alone ? undefined : attribute, vs: target });
    }
    // Drawing it again also clears the select, so that the same skill can be picked twice.
    return replace(sheetOf(table, character, view));
  },

  edit: editor.edit,

  slot(table, press) {
    const character = characterNumbered(table, Number(press.args[0]));
    const scene = sheetScene(table, character);
    if (scene.openSlots.length === 0) refuse(`${character.name} has no open slot left.`);
    if (!press.submitted) return ask(slotForm(scene));
    fillSlot(table, character, fieldOf(press, 'rank'), fieldOf(press, 'skill'));
    return editor.refreshed(table, character.id, press.onPrivate);
  },

  advance(table, press) {
    const character = characterNumbered(table, Number(press.args[0]));
    if (!press.submitted) return askToAdvance(table, character);
    const fresh = fieldOf(press, 'new');
    const way = fresh ? 'training' : (WAYS.find((one) => one === fieldOf(press, 'way')) ?? 'tallies');
    advance(table, character, {
      skill: fresh || fieldOf(press, 'skill') || refuse('Pick a skill to raise.'),
      way,
      story: fieldOf(press, 'story'),
    });
    return editor.refreshed(table, character.id, press.onPrivate);
  },
};
