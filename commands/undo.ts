import type { Message } from '../src/message.ts';
import { NEWEST } from '../src/play/log.ts';
import type { Table } from '../src/play/table.ts';
import { undoChoices, undo as undoEntry, undoOffer } from '../src/play/undo/undo.ts';
import { undoView } from '../src/views/log.ts';
import { type Controls, command } from './shared/command.ts';
import { loggedLines } from './shared/lines.ts';
import { replace, whisper } from './shared/reply.ts';

/** `before` is where the picker starts, 0 being the newest. Without `entryId` the picker's first is offered. */
function offer(table: Table, before: number, entryId?: number): Message {
  const choices = undoChoices(table, before || NEWEST, 25);
  return undoView(undoOffer(table, entryId ?? choices.entries[0]?.id), choices, before);
}

export const undo = command({
  name: 'undo',
  description: 'Take back the latest change, or an earlier one',
  run: (table) => whisper(offer(table, 0)),
});

export const undoControls: Controls = {
  'undo-pick': (table, { args: [before], values: [id] }) =>
    replace(offer(table, Number(before), id ? Number(id) : undefined)),
  undo(table, { args: [id, token = ''] }) {
    if (undoEntry(table, Number(id), token)) return replace(loggedLines(table));
    return {
      type: 'replace',
      message: offer(table, 0, Number(id)),
      aside: 'More has happened since, so nothing was undone. Look again.',
    };
  },
};
