// The notebook's entries as they are stored and written.

import { z } from 'zod';
import { cardRef, characterRef, memberRef, pictureRef } from '../../../references.ts';
import { type Line, type Said, saidSchema } from '../../../store/stored.ts';
import { typedName } from '../../../typed-words.ts';
import type { Campaign } from '../../core/campaign.ts';
import { type Change, withChange } from '../../core/change.ts';
import { line } from '../../core/line.ts';

export const NOTE = 'note';

export const NOTE_KINDS = {
  person: 'Person',
  place: 'Place',
  faction: 'Faction',
  thing: 'Thing',
  clue: 'Clue',
  thread: 'Thread',
} as const;

export type NoteKind = keyof typeof NOTE_KINDS;

export const NOTE_LIMITS = { notes: 10_000, megabytes: 8, name: 60, passage: 2000, passages: 24, clock: 12 } as const;

export const noteSchema = z.object({
  name: typedName('Note'),
  kind: z.enum(Object.keys(NOTE_KINDS) as NoteKind[]),
  /** Each addition is a passage of its own, so that it keeps its author. */
  text: z.array(saidSchema),
  secrets: z.array(z.object({ text: saidSchema, toldTo: z.array(memberRef) })),
  /** Stamps of a passage's earlier words, and of those that it has now. */
  reworded: z.array(z.object({ was: z.string(), now: z.string() })).optional(),
  hidden: z.boolean(),
  /** The players who know of it while it is hidden. */
  toldTo: z.array(memberRef),
  /** Its NPC, whose name it goes by and with whom it is hidden or not. */
  characterId: characterRef.optional(),
  /** An NPC’s is its portrait instead. */
  pictureId: pictureRef.optional(),
  /** The oracle's answer that was last kept in it. */
  answerId: cardRef.optional(),
  closed: z.boolean().optional(),
  clock: z.object({ filled: z.int().min(0), size: z.int().min(1).max(NOTE_LIMITS.clock) }).optional(),
});

export type StoredNote = z.infer<typeof noteSchema>;

/** An NPC that nobody has written about is an entry too, under the NPC's own number and with no row of its own. */
export type Note = StoredNote & { id: number };

/** What decides whether and where an entry is listed: all but its words. */
export type Listing = Pick<Note, 'id' | 'kind' | 'characterId' | 'pictureId' | 'closed'> &
  Partial<Pick<Note, 'hidden' | 'toldTo'>>;

export function blankNote(name: string, kind: NoteKind): StoredNote {
  return { name, kind, text: [], secrets: [], hidden: false, toldTo: [] };
}

export function passagesOf({ text, secrets }: Pick<Note, 'text' | 'secrets'>): Said[] {
  return secrets.length === 0 ? text : [...text, ...secrets.map((secret) => secret.text)];
}

export function noteLabel({ name, kind, hidden, closed }: Listing & { name: string }): string {
  return `${name} (${[kind, closed && 'closed', hidden && 'hidden'].filter(Boolean).join(', ')})`;
}

/** A change to an entry. What concerns a hidden one, or a secret, is for hosts to read. */
export function changeNote<T>(campaign: Campaign, kind: string, isSecret: boolean, act: (change: Change) => T): T {
  return withChange(campaign, `note.${kind}`, (change) => {
    if (isSecret) change.audience = 'hosts';
    return act(change);
  });
}

/** Logs it, and unless the entry is hidden says it in the channel. */
export function tell(change: Change, note: Pick<Note, 'hidden'>, sentence: Line): void {
  if (note.hidden) change.log(sentence);
  else change.announce(sentence);
}

export function saveNote(change: Change, { id, ...data }: StoredNote & { id?: number }): Note {
  const values = { name: data.name, data };
  const isStored = id !== undefined && id !== data.characterId;
  const row = isStored
    ? change.update('definitions', id, values)
    : change.insert('definitions', { kind: NOTE, ownerId: null, ...values });
  return { ...data, id: row.id };
}

/** For the log. An NPC is named by its number, so that a line about it is as hidden as it is. */
export function noteInLine({ name, characterId }: Pick<Note, 'name' | 'characterId'>): Line {
  return characterId === undefined ? [name] : line`${{ id: characterId }}`;
}
