import type { Modal } from '../../message.ts';
import type { Note } from '../../play/story/notebook/notes.ts';
import type { NoteInput } from '../../play/story/notebook/write.ts';
import { clip } from '../../wording.ts';
import { choicesOf, control, type Maybe } from '../components.ts';
import { modal, selectField, textField } from '../modals.ts';

type Kinds = Record<string, string>;

interface Limits {
  name: number;
  passage: number;
  clock: number;
}

function passageFields(
  { passage: max }: Limits,
  hosting: boolean,
  { text, secret }: Partial<NoteInput>,
): Maybe<Modal['components'][number]>[] {
  return [
    textField('text', hosting ? 'For the table' : 'What do you know?', {
      long: true,
      max,
      optional: true,
      value: text,
    }),
    hosting && textField('secret', 'For hosts only', { long: true, max, optional: true, value: secret }),
  ];
}

/** `quoted` wrote the text that it starts with, which `stamp` is of. Their name is cut to what an id has room for. */
export function newNoteForm(
  written: Partial<NoteInput>,
  kinds: Kinds,
  limits: Limits,
  hosting: boolean,
  quoted?: { id: string; name: string; stamp: string },
  pictures: readonly { id: string; filename: string }[] = [],
): Modal {
  return modal(
    'Add to the notebook',
    control(
      'note-add',
      written.hidden === undefined ? '' : written.hidden ? 'hidden' : 'shown',
      ...(quoted ? [quoted.id, quoted.stamp, clip(quoted.name, 32)] : []),
    ),
    textField('name', 'Name', {
      value: written.name,
      max: limits.name,
      description: 'The name of an entry adds to that entry.',
    }),
    selectField('kind', 'Kind', choicesOf(kinds, written.kind), { optional: true }),
    ...passageFields(limits, hosting, written),
    selectField(
      'picture',
      'Picture',
      pictures.map(({ id, filename }, index) => ({ label: filename, value: id, selected: index === 0 })),
      { optional: true },
    ),
  );
}

export function extendForm(note: Note, written: Partial<NoteInput>, limits: Limits, hosting: boolean): Modal {
  return modal(
    `Add to ${note.name}`,
    control('note', note.id, 'add', written.hidden ? 'hidden' : ''),
    ...passageFields(limits, hosting, written),
  );
}

export function renameForm({ id, name, kind }: Note, kinds: Kinds, limits: Limits): Modal {
  return modal(
    'Change the entry',
    control('note', id, 'rename'),
    textField('name', 'Name', { value: name, max: limits.name }),
    selectField('kind', 'Kind', choicesOf(kinds, kind)),
  );
}

export function rewordForm({ id }: Note, place: string, stamp: string, said: string, limits: Limits): Modal {
  return modal(
    'Reword a passage',
    control('note', id, 'reword', place, stamp),
    textField('text', 'Text', {
      long: true,
      optional: true,
      max: limits.passage,
      value: said,
      description: 'Empty it to remove the passage.',
    }),
  );
}

export function clockForm({ id, clock }: Note, limits: Limits): Modal {
  return modal(
    'The thread’s clock',
    control('note', id, 'clock'),
    textField('size', 'Steps until it comes to a head', {
      value: clock?.size ?? 4,
      max: 2,
      description: `Up to ${limits.clock}. 0 takes the clock away.`,
    }),
    textField('filled', 'Steps taken', { value: clock?.filled ?? 0, max: 2 }),
  );
}

/** `stamp` is of the secrets as they are listed here. */
export function revealForm(
  { id, name, hidden, secrets }: Note,
  stamp: string,
  players: readonly { id: number; name: string }[],
): Modal {
  const what = [
    ...(hidden ? [{ label: 'The entry, without its secrets', value: 'entry' }] : []),
    ...secrets.map(({ text }, index) => ({
      label: text.said,
      value: index,
      description: hidden ? 'A secret, and with it the entry' : 'A secret',
    })),
  ];
  const whom = [
    { label: 'The whole table', value: 'table' },
    ...players.slice(0, 24).map((player) => ({ label: `Only ${player.name}`, value: player.id })),
  ];
  return modal(
    `Reveal ${name}`,
    control('note', id, 'reveal', stamp),
    selectField(
      'what',
      'What',
      what.map((choice) => ({ ...choice, selected: what.length === 1 })),
    ),
    selectField('whom', 'To whom', whom),
  );
}
