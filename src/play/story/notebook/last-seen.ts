// Where the log last named an entry.

import type { MessageLocation } from '../../../message.ts';
import type { Campaign, Entry } from '../../core/campaign.ts';
import { entriesBefore, NEWEST, stands } from '../../core/journal.ts';
import type { Line, Spoken } from '../../core/line.ts';
import { MENDING } from '../speech/stored.ts';
import { lineAsItStands } from '../wording.ts';
import type { Note } from './notes.ts';

/** How far back the log is read. */
const REACH = 1000;

export interface LastSeen {
  at: number;
  text: Spoken;
  place: (MessageLocation & { guildId: string }) | null;
}

export function lastSeen(
  campaign: Campaign,
  note: Note,
  names: (text: string) => boolean,
  mayShow: (entry: Entry) => boolean,
): LastSeen | null {
  const isNamedIn = (told: Line): boolean =>
    told.some((part) =>
      typeof part === 'string' ? names(part) : 'who' in part ? part.who === note.characterId : names(part.said),
    );
  // Only a post that was mended later can name it when its line does not, so no other's card is read in vain.
  const mended = new Set<Entry['cardId']>();
  let left = REACH;
  for (const entry of entriesBefore(campaign, NEWEST)) {
    if (left-- === 0) break;
    if (entry.kind === MENDING) mended.add(entry.cardId);
    if (entry.kind.startsWith('note') || entry.kind === 'character.npc' || !stands(entry)) continue;
    if (!mended.has(entry.cardId) && !isNamedIn(entry.line)) continue;
    const told = lineAsItStands(campaign, entry);
    if (!isNamedIn(told) || !mayShow(entry)) continue;
    const { channelId, messageId } = (entry.cardId !== null && campaign.get('cards', entry.cardId)) || {};
    const place = channelId && messageId ? { channelId, messageId, guildId: campaign.row.guildId } : null;
    return { at: entry.at, text: campaign.speak(told), place };
  }
  return null;
}
