// What a journal entry did to the story. The recap, "Previously…" and the book all read the journal through this.

import type { Campaign, Entry } from '../../core/campaign.ts';
import { findCard } from '../../core/cards/cards.ts';
import type { Card } from '../../core/cards/kind.ts';
import { isPublic } from '../../core/journal.ts';
import { andList, type Line, line, type Said } from '../../core/line.ts';
import { anyFightSchema, type Fight, visibleFighters } from '../../fights/state.ts';
import type { Fact } from '../facts.ts';
import { NOTE, type Note } from '../notebook/notes.ts';
import { passageFrom } from '../notebook/rewording.ts';
import { SPEECH, type SpeechState, speechSchema } from '../speech/stored.ts';

export const topicOf = ({ kind }: Entry): string => kind.split('.', 1)[0] ?? kind;

/** A member's row goes at once when they ask to be erased, and their words follow. */
export function hasAuthor(campaign: Campaign, { by }: Said): boolean {
  return campaign.get('members', by) !== undefined;
}

export function saidIn(campaign: Campaign, parts: Line): Said[] {
  return parts.filter((part): part is Said => typeof part === 'object' && 'said' in part && hasAuthor(campaign, part));
}

export function rowsMadeBy({ changes }: Entry, table: 'cards' | 'characters'): number[] {
  return changes.rows.flatMap((row) => (row.table === table && row.before === null ? row.id : []));
}

/** As it is now, unless it has been deleted. */
function storedNote(campaign: Campaign, id: number): Note | undefined {
  const row = campaign.get('definitions', id);
  if (row?.kind !== NOTE) return undefined;
  const note = { ...(row.data as Note), id };
  const npc = campaign.get('characters', note.characterId ?? 0);
  return npc && !npc.struck ? { ...note, name: npc.name, hidden: npc.hidden } : note;
}

export function noteWrittenBy(campaign: Campaign, { changes }: Entry): Note | undefined {
  return changes.rows.flatMap(({ table, id }) => (table === 'definitions' && storedNote(campaign, id)) || [])[0];
}

export function speechCardOf(campaign: Campaign, { kind, cardId }: Entry): Card<SpeechState> | undefined {
  return kind === SPEECH && cardId !== null
    ? findCard(campaign, { name: SPEECH, state: speechSchema }, cardId)
    : undefined;
}

/** A speaker who is only in the notebook. */
export function noteSpeakingIn(campaign: Campaign, entry: Entry): Note | undefined {
  const speaker = speechCardOf(campaign, entry)?.state.note;
  return speaker && storedNote(campaign, speaker.id);
}

/** Stricter than the log: it also leaves out a note's deletion, and any other act that wrote a hidden one. */
export function isForPlayers(campaign: Campaign, entry: Entry): boolean {
  if (!isPublic(campaign, entry)) return false;
  if (rowsMadeBy(entry, 'cards').some((id) => campaign.store.find.isSecret(campaign.id, id))) return false;
  const note = noteWrittenBy(campaign, entry);
  return note ? !note.hidden : topicOf(entry) !== 'note';
}

const NOTE_ACTS = ['add', 'extend', 'reveal', 'secret', 'tell', 'thread', 'clock'] as const;

export interface NoteEvent {
  act: (typeof NOTE_ACTS)[number];
  note: Note;
  /** What it added or revealed, as it reads now, unless that has been removed since. */
  text: string | null;
}

export function noteEventOf(campaign: Campaign, entry: Entry): NoteEvent | undefined {
  const act = NOTE_ACTS.find((one) => entry.kind === `note.${one}`);
  const note = act && noteWrittenBy(campaign, entry);
  if (!note) return undefined;
  const [words] = saidIn(campaign, entry.line);
  const passages = entry.audience === 'hosts' ? [...note.text, ...note.secrets.map(({ text }) => text)] : note.text;
  return { act, note, text: (words && passageFrom(note, passages, words.said)?.said) ?? null };
}

/** What parts an entry's name from its text. A thread's name is often a question. */
export function afterName(name: string): string {
  return /[?!.…:]$/.test(name) ? ' ' : ': ';
}

/** With its “and”, its “but” and any amendments. Empty once its author has been erased. */
export function factLine(campaign: Campaign, { text, notes }: Fact): Line {
  return hasAuthor(campaign, text) ? [text, ...saidIn(campaign, notes).flatMap((note) => [' · ', note])] : [];
}

/** Those that it made or added to, as they now read. */
export function factsWrittenBy(campaign: Campaign, { changes }: Entry): Fact[] {
  return changes.rows
    .flatMap(({ table, id }) => (table === 'facts' && campaign.get('facts', id)) || [])
    .filter(({ text }) => hasAuthor(campaign, text));
}

/** As it stands now, or stood at its end. */
export function fightOf(campaign: Campaign, { cardId }: Entry): Fight | undefined {
  const card = cardId === null ? undefined : campaign.get('cards', cardId);
  return card?.kind === campaign.game.fightKind ? anyFightSchema.parse(card.state) : undefined;
}

/** The entry of a fight's end, after who fought whom. */
export function fightEndLine(campaign: Campaign, entry: Entry): Line {
  const fighters = visibleFighters(campaign, fightOf(campaign, entry) ?? { fighters: [], turnId: null });
  const party = fighters.filter(({ playerId }) => playerId !== null);
  const foes = fighters.filter(({ playerId }) => playerId === null);
  return line`${party.length > 0 && foes.length > 0 && line`${andList(party)} fought ${andList(foes)}. `}${entry.line}`;
}
