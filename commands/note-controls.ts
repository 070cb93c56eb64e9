// The buttons, selects and forms of the notebook.

import type { Controls, Press } from '../src/app/command.ts';
import { loggedLines } from '../src/app/lines.ts';
import { takingPicture } from '../src/app/pictures.ts';
import { ask, type Reply, replace, say, whisper } from '../src/app/reply.ts';
import { readNumber } from '../src/input/numbers.ts';
import { partyOf } from '../src/play/campaign/party.ts';
import { stampOf } from '../src/play/characters/stamp.ts';
import type { Campaign } from '../src/play/core/campaign.ts';
import { fieldOf } from '../src/play/core/cards/kind.ts';
import { mayHost, requireHost } from '../src/play/core/hosts.ts';
import type { Person } from '../src/play/core/services.ts';
import { moveNewNote } from '../src/play/history/move-note.ts';
import { deleteNote, type PassageRef, passageAt, renameNote, rewritePassage } from '../src/play/story/notebook/edit.ts';
import { knownListings, knownNote, noteNumbered } from '../src/play/story/notebook/known.ts';
import { noteCalled } from '../src/play/story/notebook/names.ts';
import { NOTE_KINDS, NOTE_LIMITS, type Note, type NoteKind } from '../src/play/story/notebook/notes.ts';
import { setNotePicture } from '../src/play/story/notebook/picture.ts';
import { notePage } from '../src/play/story/notebook/read.ts';
import { hideNote, revealNote, revealSecret } from '../src/play/story/notebook/reveal.ts';
import { setClock, setThreadClosed } from '../src/play/story/notebook/threads.ts';
import { addNote, type NoteInput } from '../src/play/story/notebook/write.ts';
import { refuse } from '../src/refusal.ts';
import { noteView, postedNoteView, toldView } from '../src/views/story/note.ts';
import { clockForm, extendForm, renameForm, revealForm, rewordForm } from '../src/views/story/note-forms.ts';
import { listedNotes, writtenPage } from './note.ts';
import { offeredPicture } from './note-from-message.ts';

type NoteAction = (campaign: Campaign, note: Note, press: Press, args: string[]) => Reply;

const kindIn = (typed: string | undefined): NoteKind | undefined =>
  (Object.keys(NOTE_KINDS) as NoteKind[]).find((kind) => kind === typed);

/** An entry is only ever drawn privately, since what it shows depends on who reads it. */
function shown(campaign: Campaign, { id }: { id: number }, { onPrivate }: Press, page: number = 0): Reply {
  return (onPrivate ? replace : whisper)(noteView(notePage(campaign, id), page));
}

function passagesIn(press: Press, hidden: string | undefined): Pick<NoteInput, 'text' | 'secret' | 'hidden'> {
  return { text: fieldOf(press, 'text'), secret: fieldOf(press, 'secret'), hidden: hidden === 'hidden' || undefined };
}

/** Someone whom the campaign does not know becomes a member, though no player, so that they can have their words erased. */
function authorIdOf(campaign: Campaign, { id, name }: Person): number {
  return (campaign.store.find.member(campaign.id, id) ?? campaign.member({ id, name })).id;
}

function quotedIn(campaign: Campaign, press: Press): number | undefined {
  const [, id, stamp, ...name] = press.args;
  // A quotation that was reworded is the sender's.
  if (!id || stamp !== stampOf({ text: fieldOf(press, 'text') })) return undefined;
  return authorIdOf(campaign, { id, name: name.join(':') });
}

function addFromForm(campaign: Campaign, press: Press): Reply {
  const name = fieldOf(press, 'name');
  const written = {
    name,
    kind: kindIn(fieldOf(press, 'kind')),
    ...passagesIn(press, press.args[0]),
    // It was said of a new entry, so it does not reveal one whose name was typed in the form since.
    ...(press.args[0] === 'shown' && !noteCalled(campaign, name) && { hidden: false }),
  };
  const write = (now: Campaign, pictureId?: number): Reply =>
    (press.onPrivate ? replace : whisper)(writtenPage(now, { ...written, pictureId, authorId: quotedIn(now, press) }));
  const picked = fieldOf(press, 'picture');
  if (!picked) return write(campaign);
  const { image, sender } = offeredPicture(picked);
  return takingPicture(campaign, image, write, undefined, (now) => authorIdOf(now, sender));
}

function passageRef(place: string = ''): PassageRef {
  const [list, index] = place.split(' ');
  return { secret: list === 'secret', index: Number(index) };
}

const secretsStamp = ({ secrets }: Note): string =>
  stampOf({ secrets: secrets.map(({ text }) => text.said).join('\n') });

const reveal: NoteAction = (campaign, note, press, [stamp]) => {
  requireHost(campaign, 'reveal that');
  if (!note.hidden && note.secrets.length === 0) refuse(`Nothing of ${note.name} is secret any more.`);
  if (!press.submitted)
    return ask(
      revealForm(
        note,
        secretsStamp(note),
        partyOf(campaign).map(({ member }) => member),
      ),
    );
  if (stamp !== secretsStamp(note))
    refuse('Its secrets changed while that form was open, so nothing was revealed. Open it again.');
  const [what, whom] = [fieldOf(press, 'what'), fieldOf(press, 'whom')];
  const player = whom === 'table' ? null : campaign.memberNumbered(Number(whom));
  const revealed =
    what === 'entry' ? revealNote(campaign, note, player) : revealSecret(campaign, note, Number(what), player);
  return player ? say(toldView(player, revealed.id)) : shown(campaign, revealed, press);
};

const clock: NoteAction = (campaign, note, press) => {
  if (!press.submitted) return ask(clockForm(note, NOTE_LIMITS));
  const size = readNumber(fieldOf(press, 'size'), 'The number of steps', 0, NOTE_LIMITS.clock);
  const next = size === 0 ? null : { size, filled: readNumber(fieldOf(press, 'filled'), 'The steps taken', 0, size) };
  return shown(campaign, setClock(campaign, note, next), press);
};

/** The button is of the entry that stays, so a doubled tap finds the other gone and only shows it. */
const move: NoteAction = (campaign, into, press, [id]) => {
  const listing = knownListings(campaign).find((one) => one.id === Number(id) && one.id !== into.id);
  return shown(campaign, listing ? moveNewNote(campaign, listing, into) : into, press);
};

const ACTIONS: Record<string, NoteAction> = {
  open: (campaign, note, press) => shown(campaign, note, press),
  page: (campaign, note, press, [page]) => shown(campaign, note, press, Number(page)),
  post: (campaign, note) => say(postedNoteView(notePage(campaign, note.id, true))),
  add: (campaign, note, press, [hidden]) =>
    press.submitted
      ? shown(campaign, addNote(campaign, { name: `#${note.id}`, ...passagesIn(press, hidden) }), press)
      : ask(extendForm(note, {}, NOTE_LIMITS, mayHost(campaign))),
  rename: (campaign, note, press) =>
    press.submitted
      ? shown(
          campaign,
          renameNote(campaign, note, fieldOf(press, 'name'), kindIn(fieldOf(press, 'kind')) ?? note.kind),
          press,
        )
      : ask(renameForm(note, NOTE_KINDS, NOTE_LIMITS)),
  reword: (campaign, note, press, [place, stamp = '']) =>
    shown(campaign, rewritePassage(campaign, note, passageRef(place), stamp, fieldOf(press, 'text')), press),
  unpicture: (campaign, note, press) => shown(campaign, setNotePicture(campaign, note, undefined), press),
  hide: (campaign, note, press) => shown(campaign, hideNote(campaign, note), press),
  close: (campaign, note, press) => shown(campaign, note.closed ? note : setThreadClosed(campaign, note, true), press),
  reopen: (campaign, note, press) =>
    shown(campaign, note.closed ? setThreadClosed(campaign, note, false) : note, press),
  // The button names the step that it leaves, so a doubled tap moves the clock once.
  tick: (campaign, note, press, [from]) =>
    shown(
      campaign,
      note.clock?.filled === Number(from)
        ? setClock(campaign, note, { ...note.clock, filled: Number(from) + 1 })
        : note,
      press,
    ),
  delete(campaign, note) {
    deleteNote(campaign, note);
    return replace(loggedLines(campaign));
  },
  reveal,
  clock,
  move,
};

/** The others get the same answer whether or not they know the entry, so the button does not say which it is. */
function readTold(campaign: Campaign, id: number): Reply {
  const listing = knownListings(campaign).find((one) => one.id === id);
  const wasTold = listing && (listing.hidden || knownNote(campaign, listing).secrets.length > 0);
  return wasTold ? whisper(noteView(notePage(campaign, id))) : refuse('That was told to someone else.');
}

export const noteControls: Controls = {
  note(campaign, press) {
    const [id, asked = '', ...args] = press.args;
    if (asked === 'told') return readTold(campaign, Number(id));
    const note = noteNumbered(campaign, Number(id));
    const name = asked === 'change' ? (press.values[0] ?? '') : asked;
    const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined;
    if (action) return action(campaign, note, press, args);
    const { said } = passageAt(campaign, note, passageRef(name));
    return ask(rewordForm(note, name, stampOf({ text: said }), said, NOTE_LIMITS));
  },
  'note-add': addFromForm,
  'note-open': (campaign, press) => shown(campaign, { id: Number(press.values[0]) }, press),
  notes: (campaign, { args: [page, kind = '', ...words] }) =>
    replace(listedNotes(campaign, words.join(':'), kindIn(kind), Number(page))),
};
