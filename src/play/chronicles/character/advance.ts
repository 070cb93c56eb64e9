import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { RANKS, rankAfter } from '../../../rules/chronicles/ranks.ts';
import { isPerk, MOST } from '../../../rules/chronicles/sheet.ts';
import { lineSchema, saidSchema } from '../../../store/stored.ts';
import { awaitsHost, isTrusted, type Verdict, verdictActions, verdictSchema } from '../../approval.ts';
import { dealCard, openCards } from '../../cards/cards.ts';
import type { CardKind } from '../../cards/kind.ts';
import { type Change, change } from '../../change.ts';
import { requireControl } from '../../characters.ts';
import { aside, line, type Spoken } from '../../line.ts';
import { exactName, foldName, resolveName } from '../../names.ts';
import { amountIn, setPool } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { rollsBehind } from '../check/tally.ts';
import { payPoints, refundPoints } from '../points.ts';
import { tallyPool } from '../pool-names.ts';
import { type Progress, progressOf } from './scene.ts';
import { editSheet, namedAttributes, sheetOf, traitCalled } from './sheets.ts';
import { readSkillName } from './trait-text.ts';

const PERK_PRICE = 1;

export const WAYS = ['tallies', 'training', 'point'] as const;
type Way = (typeof WAYS)[number];

const advanceSchema = z.object({
  characterId: z.int(),
  skill: z.string(),
  rank: z.enum(RANKS),
  way: z.enum(WAYS),
  story: saidSchema.nullable(),
  /** The rolls behind the tally marks, since the book forbids grinding. */
  rolls: z.array(lineSchema),
  verdict: verdictSchema,
});
type Advance = z.infer<typeof advanceSchema>;

export interface AdvanceScene extends Pick<Advance, 'skill' | 'rank' | 'way'> {
  character: string;
  story: string | null;
  rolls: Spoken[];
  verdict: Verdict;
}

function raise(raising: Change, { characterId, skill, rank, story, way }: Advance): undefined {
  const character = raising.table.need('characters', characterId);
  const trait = traitCalled(sheetOf(character), skill);
  const next = rankAfter(trait?.rank ?? null);
  if (next?.rank !== rank) refuse(`${skill} has changed rank since that was asked for. Decline it.`);
  if (way === 'tallies' && amountIn(raising.table, character, tallyPool(skill)) < next.tallies)
    refuse(`${skill} no longer has its ${next.tallies} tally marks. Decline it.`);
  editSheet(raising, characterId, ({ traits }) => ({
    traits: trait
      ? traits.map((one) => (one.name === trait.name ? { ...one, rank } : one))
      : [...traits, { name: skill, kind: 'skill', rank }],
  }));
  setPool(raising, character, tallyPool(skill), { value: 0 });
  raising.announce(line`${character} now has ${skill} at ${rank}${aside(story)}.`);
}

export const advanceCard: CardKind<Advance, AdvanceScene> = {
  name: 'chronicles.advance',
  logAs: 'advance',
  state: advanceSchema,
  awaits: (_table, state) =>
    awaitsHost(state, line`${{ id: state.characterId }} asks to raise ${state.skill} to ${state.rank}.`),
  scene: (table, { state }) => ({
    ...state,
    character: table.nameOf(state.characterId),
    story: state.story?.said ?? null,
    rolls: state.rolls.map((roll) => table.speak(roll)),
  }),
  actions: verdictActions<Advance>({
    approve: raise,
    drop: (dropping, { way }, ownerId) => way === 'point' && refundPoints(dropping, { id: ownerId }, PERK_PRICE),
  }),
};

export function isAskedFor(table: Table, characterId: number, skill: string): boolean {
  return openCards(table, advanceCard).some(
    ({ state }) => state.characterId === characterId && foldName(state.skill) === foldName(skill),
  );
}

/** Training can also teach a skill that has no tally marks yet. */
function progressIn(table: Table, character: Character, typed: string, way: Way): Progress {
  const all = progressOf(table, character);
  if (way !== 'training') return resolveName(typed, all, 'skill');
  return (
    exactName(typed, all) ?? {
      name: readSkillName(typed, namedAttributes(table)),
      rank: null,
      marks: 0,
      next: rankAfter(null),
    }
  );
}

export function askToAdvance(
  asking: Change,
  character: Character,
  { skill, way, story }: { skill: string; way: Way; story: string },
): void {
  const { table } = asking;
  requireControl(table, character, `advance ${character.name}`);
  const { name, trait, marks, next } = progressIn(table, character, skill, way);
  if (!next) refuse(`${name} is at 3K2, and there is no higher rank.`);
  if (!trait && sheetOf(character).traits.length >= MOST.traits)
    refuse(`A sheet holds ${MOST.traits} skills, perks and abilities at most.`);
  if (isAskedFor(table, character.id, name)) refuse(`${name} is already waiting for the Game Host.`);
  if (way === 'tallies' && marks < next.tallies)
    refuse(`${next.rank} takes ${next.tallies} tally marks, and ${name} has ${marks}. Each “No, and…” earns one.`);
  if (way === 'point' && !(trait && isPerk(trait))) refuse(`Points can change only a perk, and ${name} is not one.`);
  if (!story && (next.needsStory || way !== 'tallies'))
    refuse(`That needs a story: tell how ${character.name} came to reach ${next.rank}.`);

  const player = table.memberNumbered(character.playerId ?? table.me.id);
  if (way === 'point') payPoints(asking, player, PERK_PRICE, 'changing a perk');
  const rolls = way === 'tallies' ? rollsBehind(table, character, name, marks) : [];
  const advance: Advance = {
    characterId: character.id,
    skill: name,
    rank: next.rank,
    way,
    story: table.said(story || undefined),
    rolls,
    verdict: 'waiting',
  };
  if (isTrusted(table)) raise(asking, advance);
  else {
    dealCard(asking, advanceCard, advance, player.id);
    asking.kind = 'character.advance';
    asking.log(line`${character} asked to raise ${name} to ${next.rank}.`);
  }
}

export function advance(table: Table, character: Character, request: { skill: string; way: Way; story: string }): void {
  change(table, 'advance', (asking) => askToAdvance(asking, character, request));
}
