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
import { knownListings } from './known.ts';
import { noteToAddTo, tidyName } from './names.ts';
import { nearMisses } from './near-names.ts';
import type { Listing, Note, NoteKind, StoredNote } from './notes.ts';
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

/** The entry that a new one may have been meant for. */
export interface NearEntry {
  id: number;
  name: string;
  /** That one is hidden, and so the new one was started hidden unasked. */
  causedHiding: boolean;
  mayMove: boolean;
}

export interface Written {
  note: Note;
  near?: NearEntry;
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

/** What `known` holds already is not added twice. */
function writeIn(campaign: Campaign, known: Note | undefined, input: NoteInput): Note {
  const { kind, hidden, pictureId } = input;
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

/** Whether players would get to read a hidden entry's text, were it added to the other. */
export function wouldShow(note: Note, other: Listing): boolean {
  return note.hidden && (!other.hidden || !!other.toldTo?.length);
}

/** A host's slip for a hidden entry's name must not post what was meant for that entry. */
function startBeside(campaign: Campaign, listings: readonly Listing[], input: NoteInput): Written {
  const misses = nearMisses(campaign, listings, tidyName(input.name));
  // Another kind shows that a new entry was meant. The form sends "thing" if none was picked.
  const { kind = 'thing' } = input;
  const mayBeMeant = (miss: Listing): boolean => !!miss.hidden && (kind === 'thing' || kind === miss.kind);
  const causedHiding = input.hidden === undefined && isHost(campaign) && misses.some(mayBeMeant);
  const note = writeIn(campaign, undefined, causedHiding ? { ...input, hidden: true } : input);
  const nearest = misses.find(({ hidden = false }) => hidden === note.hidden) ?? misses[0];
  if (!nearest) return { note };
  const { id, name } = nearest;
  return { note, near: { id, name, causedHiding, mayMove: !wouldShow(note, nearest) } };
}

function requireWriter(campaign: Campaign, { secret, hidden }: NoteInput): void {
  if (secret || hidden) requireHost(campaign, hidden ? 'hide an entry' : 'write a secret');
  requireHostOrPlayer(campaign);
}

/** Starts an entry, or extends the one of that name. */
export function addNote(campaign: Campaign, input: NoteInput): Note {
  requireWriter(campaign, input);
  return writeIn(campaign, noteToAddTo(campaign, input.name), input);
}

/** The same, for a reply that can say what else a new name may have meant. */
export function writeNote(campaign: Campaign, input: NoteInput): Written {
  requireWriter(campaign, input);
  const listings = knownListings(campaign);
  const known = noteToAddTo(campaign, input.name, listings);
  return known ? { note: writeIn(campaign, known, input) } : startBeside(campaign, listings, input);
}
