// Adding to the notebook. Notes record: nothing here makes a fact.

import { withCommas } from '../../../dice/limits.ts';
import { refuse } from '../../../refusal.ts';
import type { Said } from '../../../store/stored.ts';
import { requireHostOrPlayer } from '../../campaign/party.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost, requireHost } from '../../core/hosts.ts';
import { line } from '../../core/line.ts';
import { pictureOfNote } from '../profiles/read.ts';
import { mayManage, renameNote } from './edit.ts';
import { noteCalled, tidyName } from './names.ts';
import type { Note, NoteKind, StoredNote } from './notes.ts';
import { blankNote, changeNote, NOTE, NOTE_LIMITS, noteInLine, passagesOf, saveNote, tell } from './notes.ts';
import { setNotePicture } from './picture.ts';
import { hideNote, revealNote } from './reveal.ts';

export interface NoteInput {
  name: string;
  kind?: NoteKind;
  text?: string;
  secret?: string;
  hidden?: boolean;
  pictureId?: number;
  /** Whose words `text` is, if it was copied from someone else's message. */
  authorId?: number;
}

function requireRoom(campaign: Campaign, note: StoredNote & { id?: number }): void {
  const { count, bytes } = campaign.store.find.definitionsTotal(campaign.id, NOTE);
  if (note.id === undefined && count >= NOTE_LIMITS.notes)
    refuse(`A notebook holds ${withCommas(NOTE_LIMITS.notes)} entries. Delete some first.`);
  if (bytes > NOTE_LIMITS.megabytes * 2 ** 20)
    refuse(`A notebook holds ${NOTE_LIMITS.megabytes} MB of text, and this one is full. Delete some entries first.`);
  if (passagesOf(note).some(({ said }) => said.length > NOTE_LIMITS.passage))
    refuse(`One addition can be ${withCommas(NOTE_LIMITS.passage)} characters at most.`);
  // Counted apart, or a refusal would tell a player that there are secrets.
  if (note.text.length > NOTE_LIMITS.passages || note.secrets.length > NOTE_LIMITS.passages / 2)
    refuse(`${note.name} is full. Join some of its passages with Change…, or start another entry.`);
}

function startNote(
  campaign: Campaign,
  { name, kind = 'thing', hidden = false, pictureId }: NoteInput,
  text: Said | null,
): Note {
  const note = {
    ...blankNote(tidyName(name), kind),
    hidden,
    text: text ? [text] : [],
    ...(pictureId && { pictureId }),
  };
  requireRoom(campaign, note);
  return changeNote(campaign, 'add', hidden, (change) => {
    tell(
      change,
      note,
      line`${campaign.me} added ${kind !== 'thing' && `the ${kind} `}${note.name} to the notebook${text ? line`: ${text}` : '.'}`,
    );
    return saveNote(change, note);
  });
}

function addPassage(campaign: Campaign, note: Note, text: Said): Note {
  const extended = { ...note, text: [...note.text, text] };
  requireRoom(campaign, extended);
  return changeNote(campaign, 'extend', note.hidden && !note.characterId, (change) => {
    tell(change, note, line`${campaign.me} added to ${noteInLine(note)}: ${text}`);
    return saveNote(change, extended);
  });
}

/** An act of its own, so that no public line says anything of it. */
function addSecret(campaign: Campaign, note: Note, text: Said): Note {
  const extended = { ...note, secrets: [...note.secrets, { text, toldTo: [] }] };
  requireRoom(campaign, extended);
  return changeNote(campaign, 'secret', true, (change) => {
    change.log(line`${campaign.me} wrote a secret of ${noteInLine(note)}: ${text}`);
    return saveNote(change, extended);
  });
}

/** Starts an entry, or extends the one of that name. What it holds already is not added twice. */
export function addNote(campaign: Campaign, input: NoteInput): Note {
  const { kind, hidden, pictureId } = input;
  if (input.secret || hidden) requireHost(campaign, hidden ? 'hide an entry' : 'write a secret');
  requireHostOrPlayer(campaign);
  const known = noteCalled(campaign, input.name);
  const unlessIn = (passages: Said[] = [], said: string | undefined, by: number = campaign.me.id): Said | null =>
    said && !passages.some((one) => one.said === said) ? { said, by } : null;
  const text = unlessIn(known?.text, input.text, input.authorId);
  const secret = unlessIn(
    known?.secrets.map((one) => one.text),
    input.secret,
  );

  let note = known ?? startNote(campaign, input, text);
  if (known && hidden && !known.hidden) note = hideNote(campaign, note);
  // Beside new text, a kind is only a wish: a player may not know what the entry has been filed as.
  if (
    known &&
    kind &&
    kind !== known.kind &&
    (!(text || secret || pictureId) || (mayManage(campaign, known) && !known.characterId))
  )
    note = renameNote(campaign, note, note.name, kind);
  if (known && text) note = addPassage(campaign, note, text);
  if (known && pictureId && pictureOfNote(campaign, note)?.id !== pictureId)
    note = setNotePicture(campaign, note, pictureId);
  if (secret) note = addSecret(campaign, note, secret);
  if (hidden === false && note.hidden && isHost(campaign)) note = revealNote(campaign, note, null);
  return note === known ? refuse(`${note.name} says that already. Add some new text.`) : note;
}
