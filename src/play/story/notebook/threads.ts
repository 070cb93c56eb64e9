// A thread is a question that the story has left open. Its clock counts toward the moment when it comes to a head.

import { refuse } from '../../../refusal.ts';
import { requireHostOrPlayer } from '../../campaign/party.ts';
import type { Campaign } from '../../core/campaign.ts';
import { requireHost } from '../../core/hosts.ts';
import { line } from '../../core/line.ts';
import { changeNote, type Listing, type Note, saveNote, tell } from './notes.ts';

function requireThread(campaign: Campaign, note: Note): void {
  requireHostOrPlayer(campaign);
  if (note.kind !== 'thread') refuse(`${note.name} is a ${note.kind}, not a thread.`);
  if (note.hidden) requireHost(campaign, 'change a hidden thread');
}

export function openThreads(listings: readonly Listing[]): Listing[] {
  return listings.filter(({ kind, closed }) => kind === 'thread' && !closed);
}

export function setThreadClosed(campaign: Campaign, note: Note, closed: boolean): Note {
  requireThread(campaign, note);
  if ((note.closed ?? false) === closed) refuse(`${note.name} is ${closed ? 'closed' : 'open'} already.`);
  return changeNote(campaign, 'thread', note.hidden, (change) => {
    tell(change, note, line`${campaign.me} ${closed ? 'closed' : 'reopened'} the thread ${note.name}.`);
    return saveNote(change, { ...note, closed });
  });
}

/** Completes "The clock …". */
export function clockState({ filled, size }: NonNullable<Note['clock']>): string {
  return filled === size ? 'is full: it comes to a head' : `stands at ${filled} of ${size}`;
}

/** Null takes the clock away. */
export function setClock(campaign: Campaign, note: Note, clock: Note['clock'] | null): Note {
  requireThread(campaign, note);
  if (clock && (clock.filled < 0 || clock.filled > clock.size))
    refuse(`The clock of ${note.name} runs from 0 to ${clock.size}.`);
  const { clock: _, ...bare } = note;
  return changeNote(campaign, 'clock', note.hidden, (change) => {
    const state = clock && clockState(clock);
    tell(change, note, state ? line`The clock of ${note.name} ${state}.` : line`${note.name} has no clock any more.`);
    return saveNote(change, clock ? { ...bare, clock } : bare);
  });
}
