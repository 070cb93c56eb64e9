// Posting in someone's voice, and mending the words afterwards.

import { isDeepStrictEqual } from 'node:util';
import { withCommas } from '../../../dice/limits.ts';
import { inlineRolls, splitInlineRolls } from '../../../input/inline-rolls.ts';
import { refuse } from '../../../refusal.ts';
import { clip, listOf } from '../../../wording.ts';
import { requireHostOrPlayer } from '../../campaign/party.ts';
import type { Campaign } from '../../core/campaign.ts';
import { createCard } from '../../core/cards/cards.ts';
import { type CardKind, fieldOf } from '../../core/cards/kind.ts';
import { withChange } from '../../core/change.ts';
import { type Line, line } from '../../core/line.ts';
import type { Speaker } from './speakers.ts';
import { MENDING, SPEECH, type Speech, type SpeechState, speechOf, speechSchema } from './stored.ts';

export const SPEECH_LIMITS = { text: 4000, rolls: 5 } as const;

export interface SpeechViewModel extends Speech {
  /** As it was typed. */
  text: string;
}

function requireWellFormed(text: string): void {
  if (!text) refuse('Write something to post.');
  if (text.length > SPEECH_LIMITS.text) refuse(`A post can be ${withCommas(SPEECH_LIMITS.text)} characters at most.`);
  const unclosed = splitInlineRolls(text).find((part) => typeof part === 'string' && part.includes('[['));
  if (typeof unclosed === 'string')
    refuse(`The roll at “${clip(unclosed.slice(unclosed.indexOf('[[')), 30)}” has no ]] to close it.`);
  const rolls = inlineRolls(text);
  if (rolls.includes('')) refuse('There is nothing between [[ and ]]. Put a roll there, as in [[archery vs 10]].');
  if (rolls.length > SPEECH_LIMITS.rolls) refuse(`A post can hold ${SPEECH_LIMITS.rolls} rolls at most.`);
}

const speakerInLine = ({ speakerId, note }: SpeechState): Line => (note ? [note.name] : line`${{ id: speakerId }}`);

export const speechCard: CardKind<SpeechState, SpeechViewModel> = {
  name: SPEECH,
  logAs: MENDING,
  state: speechSchema,
  viewModel: (campaign, card) => ({ ...speechOf(campaign, card), text: card.state.text.said }),
  actions: {
    mend: {
      // Not even a host: the post says who wrote it.
      who: (campaign, { ownerId }) =>
        ownerId === campaign.myId || refuse(`Only ${campaign.nameOf(ownerId)}, who wrote that post, can mend it.`),
      step(change, { state }, input) {
        const { campaign } = change;
        const text = fieldOf(input, 'text');
        if (text === state.text.said) return state;
        requireWellFormed(text);
        const rolls = inlineRolls(state.text.said);
        if (!isDeepStrictEqual(inlineRolls(text), rolls))
          refuse(
            rolls.length > 0
              ? `The dice have been rolled, so the post keeps ${listOf(rolls.map((roll) => `[[${roll}]]`))} and gains no other. Mend only its words.`
              : 'Mending cannot add a roll. Make it in a new post.',
          );
        change.log(line`${campaign.me} mended a post by ${speakerInLine(state)}: ${campaign.said(text)}`);
        return { ...state, text: campaign.said(text), mended: true };
      },
    },
  },
};

/** Returns the rolls that stand in it, for the caller to make. */
export function postSpeech(campaign: Campaign, speaker: Speaker | null, text: string): string[] {
  requireWellFormed(text);
  requireHostOrPlayer(campaign);
  const state: SpeechState = {
    speakerId: (speaker?.character ?? campaign.me).id,
    ...(speaker && !speaker.character && { note: { id: speaker.id, name: speaker.name } }),
    text: campaign.said(text),
  };
  withChange(campaign, SPEECH, (change) => {
    createCard(change, speechCard, state);
    change.log(line`${speakerInLine(state)}: ${state.text}`);
  });
  return inlineRolls(text);
}
