// A post in someone's voice, as it is stored and read.

import { z } from 'zod';
import { type SpeechPart, splitInlineRolls } from '../../../input/inline-rolls.ts';
import { memberOrCharacterRef } from '../../../references.ts';
import { saidSchema } from '../../../store/stored.ts';
import { campaignsOfServer } from '../../campaign/lookup.ts';
import type { Campaign, Member } from '../../core/campaign.ts';
import { findCard } from '../../core/cards/cards.ts';
import type { Card } from '../../core/cards/kind.ts';
import { notedPersonSchema } from '../../rolls/rolls.ts';
import { NOTE, noteSchema } from '../notebook/notes.ts';
import type { Picture } from '../pictures/pictures.ts';
import { pictureOfNote, portraitOf } from '../profiles/read.ts';

/** The kind of its card, and of the entry that makes it. */
export const SPEECH = 'speech';
export const MENDING = 'speech.mend';

export const speechSchema = z.object({
  /** A character or an NPC, or else the author. */
  speakerId: memberOrCharacterRef,
  note: notedPersonSchema.optional(),
  /** With its rolls as they were typed. Each has a card and an entry of its own, just after this one. */
  text: saidSchema,
  mended: z.boolean().optional(),
});
export type SpeechState = z.infer<typeof speechSchema>;

const speechStore = { name: SPEECH, state: speechSchema };

export interface Speech {
  speaker: string;
  portrait: Picture | null;
  author: string;
  parts: SpeechPart[];
  mended: boolean;
}

function voiceOf(campaign: Campaign, { speakerId, note }: SpeechState): Pick<Speech, 'speaker' | 'portrait'> {
  if (!note) {
    const isHidden = campaign.get('characters', speakerId)?.hidden;
    return { speaker: campaign.nameOf(speakerId), portrait: isHidden ? null : portraitOf(campaign, speakerId) };
  }
  const row = campaign.get('definitions', note.id);
  const entry = row?.kind === NOTE ? noteSchema.parse(row.data) : undefined;
  if (!entry || entry.hidden || (entry.characterId && campaign.get('characters', entry.characterId)?.hidden))
    return { speaker: note.name, portrait: null };
  return { speaker: entry.name, portrait: pictureOfNote(campaign, entry) };
}

export function speechOf(campaign: Campaign, { state, ownerId }: Card<SpeechState>): Speech {
  return {
    ...voiceOf(campaign, state),
    author: campaign.nameOf(ownerId),
    parts: splitInlineRolls(state.text.said),
    mended: state.mended ?? false,
  };
}

/** A post of any of the server's campaigns, since its channel may have gone over to another. */
export function speechShownIn(here: Campaign, messageId: string): { text: string; author?: Member } | undefined {
  for (const campaign of campaignsOfServer(here)) {
    const cardId = campaign.store.entries.cardShownIn(campaign.id, SPEECH, messageId);
    const card = cardId === undefined ? undefined : findCard(campaign, speechStore, cardId);
    if (card) return { text: card.state.text.said, author: campaign.get('members', card.ownerId) };
  }
  return undefined;
}
