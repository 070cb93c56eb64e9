import { pendingCard, pendingFor } from '../../src/play/pending.ts';
import { pendingView } from '../../src/views/log.ts';
import { deck } from '../deck.ts';
import { faceOf } from '../shared/card.ts';
import { type Controls, command } from '../shared/command.ts';
import { replace, whisper } from '../shared/reply.ts';

export const pending = command({
  name: 'pending',
  description: 'See all that waits on a host',
  run: (table) => whisper(pendingView(pendingFor(table), 0)),
});

export const pendingControls: Controls = {
  pending: (table, { args: [page] }) => replace(pendingView(pendingFor(table), Number(page))),
  'pending-open'(table, { values: [id] }) {
    const card = pendingCard(table, Number(id));
    return whisper(faceOf(deck, card).drawSecret(table, card));
  },
};
