// Next scene: what you expect, tested against how much has been going wrong.

import { z } from 'zod';
import type { RollOutcome } from '../../../rules/result.ts';
import { RECENT_ROLLS, SCENE_RESULTS, type SceneResult, sceneResult, troubleAfter } from '../../../rules/scene.ts';
import { type Line, lineSchema, saidSchema } from '../../../store/stored.ts';
import type { Campaign } from '../../core/campaign.ts';
import { createCard, readCard, recentCards } from '../../core/cards/cards.ts';
import type { CardKind } from '../../core/cards/kind.ts';
import { type Change, withChange } from '../../core/change.ts';
import { requireHostOrSolo } from '../../core/hosts.ts';
import { entriesBefore, NEWEST, stands } from '../../core/journal.ts';
import { aside, line, type Spoken } from '../../core/line.ts';
import { amountIn } from '../../core/pools.ts';
import { anyOpenFights } from '../../fights/lookup.ts';
import { diceCard } from '../../rolls/dice-card.ts';
import { isByNpc, rollsBy } from '../../rolls/rollers.ts';
import { publicListings, wholeNote } from '../notebook/known.ts';
import { type Note, type NoteKind, noteInLine, saveNote } from '../notebook/notes.ts';
import { clockState, openThreads } from '../notebook/threads.ts';
import { drawPrompt, drawsOffered } from './prompts.ts';

const sceneSchema = z.object({
  expected: saidSchema.nullable(),
  trouble: z.int(),
  face: z.int().min(1).max(10),
  result: z.enum(SCENE_RESULTS),
  event: lineSchema,
  /** The points that the break gave whoever began it. */
  awarded: z.int().default(0),
});

type Scene = z.infer<typeof sceneSchema>;

export interface SceneViewModel extends Pick<Scene, 'trouble' | 'face' | 'result' | 'awarded'> {
  expected: string | null;
  event: Spoken;
  draws: { table: string; label: string }[];
  solo: boolean;
}

export const sceneCard: CardKind<Scene, SceneViewModel> = {
  name: 'scene',
  logAs: 'oracle.scene',
  state: sceneSchema,
  viewModel: (campaign, { state }) => ({
    ...state,
    expected: state.expected?.said ?? null,
    event: campaign.speak(state.event),
    draws: drawsOffered(campaign),
    solo: campaign.settings.solo,
  }),
  actions: {},
};

const EVENT_TABLES: Record<NoteKind, string> = {
  person: 'Person events',
  place: 'Place events',
  faction: 'Faction events',
  thing: 'Thing events',
  clue: 'Thing events',
  thread: 'Thread events',
};

/** How many cards back the latest rolls are looked for. */
const REACH = 50;

/** Newest first. A secret roll would show in the count, and an NPC's failure is no setback. */
function recentOutcomes(campaign: Campaign): RollOutcome[] {
  const kinds = new Map(
    [diceCard as CardKind<unknown>, ...campaign.game.cards.map(({ kind }) => kind)].map((kind) => [kind.name, kind]),
  );
  const outcomes: RollOutcome[] = [];
  for (const row of recentCards(campaign, REACH)) {
    const kind = kinds.get(row.kind);
    const rolls = row.secret || !kind?.rolls ? [] : rollsBy(kind, readCard(kind, row).state);
    for (const made of rolls.toReversed())
      if (made.roll.outcome && !isByNpc(campaign, made)) outcomes.push(made.roll.outcome);
    if (outcomes.length >= RECENT_ROLLS) break;
  }
  return outcomes;
}

/** The latest entries are the story so far, and open threads count twice. Nothing hidden is drawn, since all see the card. */
function pickNote(change: Change): Note | undefined {
  const { campaign } = change;
  const notes = publicListings(campaign).filter(
    ({ closed, characterId }) => !closed && !(characterId && campaign.get('characters', characterId)?.retired),
  );
  const threads = openThreads(notes).slice(-20);
  const candidates = [...notes.filter(({ kind }) => kind !== 'thread').slice(-20), ...threads, ...threads];
  const picked = candidates.length > 0 ? candidates[change.faces(candidates.length) - 1] : undefined;
  return picked && wholeNote(campaign, picked);
}

function interruption(change: Change): Line {
  const known = pickNote(change);
  if (!known) return drawPrompt(change, 'Chance events');
  const event = line`${known.kind === 'thread' && 'The thread “'}${noteInLine(known)}${known.kind === 'thread' && '”'} ${drawPrompt(change, EVENT_TABLES[known.kind])}`;
  const { clock } = known;
  if (known.kind !== 'thread' || !clock || clock.filled >= clock.size) return event;
  const moved = { ...clock, filled: clock.filled + 1 };
  saveNote(change, { ...known, clock: moved });
  return line`${event} Its clock ${clockState(moved)}.`;
}

export function requireSceneSetter(campaign: Campaign): void {
  requireHostOrSolo(campaign, 'begin the next scene');
}

const RESULT_WORDS: Record<SceneResult, string> = {
  expected: 'It goes as expected.',
  altered: 'It is altered:',
  interrupted: 'It is interrupted:',
};

function hasHadScene(campaign: Campaign): boolean {
  for (const entry of entriesBefore(campaign, NEWEST, { topic: 'oracle' }))
    if (entry.kind === 'oracle.scene' && stands(entry)) return true;
  return false;
}

/** The points that the break gives the asker. It is part of the scene's own change, so that one undo takes both back. */
function takeBreak(change: Change): number {
  const { campaign } = change;
  const { game, me } = campaign;
  if (!campaign.settings.solo || anyOpenFights(campaign).length > 0 || !hasHadScene(campaign)) return 0;
  const before = amountIn(campaign, me, game.pointPool);
  game.hooks.sceneBegan?.(change);
  return amountIn(campaign, me, game.pointPool) - before;
}

export function nextScene(campaign: Campaign, typed: string | undefined): void {
  requireSceneSetter(campaign);
  const trouble = troubleAfter(recentOutcomes(campaign));
  withChange(campaign, 'oracle.scene', (change) => {
    const face = change.faces(10);
    const result = sceneResult(face, trouble);
    const event =
      result === 'expected' ? [] : result === 'altered' ? drawPrompt(change, 'Scene changes') : interruption(change);
    const expected = campaign.said(typed);
    change.log(line`A new scene${aside(expected)}. ${RESULT_WORDS[result]}${event.length > 0 && line` ${event}`}`);
    createCard(change, sceneCard, { expected, trouble, face, result, event, awarded: takeBreak(change) });
  });
}
