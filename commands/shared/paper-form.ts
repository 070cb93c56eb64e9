// A whole sheet as one form, in either game.
import type { Message, Modal } from '../../src/message.ts';
import { fieldOf } from '../../src/play/cards/kind.ts';
import { characterNumbered } from '../../src/play/characters.ts';
import { stampOf } from '../../src/play/forms.ts';
import type { Character, Table } from '../../src/play/table.ts';
import type { Controls } from './command.ts';
import { ask, happened, type Reply, replace } from './reply.ts';

/** Throughout, a null character is a paper one that is being typed in. */
interface Paperwork<Field extends string> {
  fields: readonly Field[];
  paperText(table: Table, character: Character | null): Record<Field, string>;
  paperForm(characterId: number, stamp: string, text: Record<Field, string>): Modal;
  savePaperText(
    table: Table,
    character: Character | null,
    stamp: string,
    text: Record<Field, string>,
  ): Character | null;
  sheetOf(table: Table, character: Character): Message;
}

interface Editor {
  askToEdit(table: Table, character: Character | null): Reply;
  edit: Controls[string];
  /** After a form that was opened from a sheet, that sheet is brought up to date. */
  refreshed(table: Table, characterId: number, onPrivate: boolean): Reply;
}

export function editorFor<Field extends string>(game: Paperwork<Field>): Editor {
  const askToEdit: Editor['askToEdit'] = (table, character) => {
    const text = game.paperText(table, character);
    return ask(game.paperForm(character?.id ?? 0, stampOf(text), text));
  };
  const refreshed: Editor['refreshed'] = (table, characterId, onPrivate) =>
    onPrivate ? replace(game.sheetOf(table, characterNumbered(table, characterId))) : happened();
  return {
    askToEdit,
    refreshed,
    edit(table, press) {
      const [id, stamp = ''] = press.args;
      const character = Number(id) ? characterNumbered(table, Number(id)) : null;
      if (!press.submitted) return askToEdit(table, character);
      const text = Object.fromEntries(game.fields.map((name) => [name, fieldOf(press, name)])) as Record<Field, string>;
      const saved = game.savePaperText(table, character, stamp, text);
      return saved ? refreshed(table, saved.id, press.onPrivate) : happened();
    },
  };
}
