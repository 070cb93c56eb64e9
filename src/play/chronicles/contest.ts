import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { higherOf, holdingsOf, type Side, scoreRound, winnerOf } from '../../rules/chronicles/sustained.ts';
import type { Roll } from '../../rules/roll.ts';
import { saidSchema } from '../../store/stored.ts';
import { dealCard, findCard, type Stored, updateCard } from '../cards/cards.ts';
import { hostOnly } from '../cards/guards.ts';
import type { Card, CardKind, Input } from '../cards/kind.ts';
import { type Change, change } from '../change.ts';
import { characterNamed, isNpc, ownCharacter, requireControl } from '../characters.ts';
import { aside, line } from '../line.ts';
import type { Table } from '../table.ts';
import { readTarget } from '../targets.ts';
import { type Options, optionsOf } from './check/options.ts';
import { beginFromForm } from './check/rolling.ts';
import { type Purpose, parentOf } from './check/states.ts';
import { rollsOn, type Track, trackSchema } from './tracks.ts';

const contestSchema = z.object({
  about: saidSchema.nullable(),
  sides: z.tuple([trackSchema, trackSchema]),
  /** Set for a sustained contest. Without it, the higher roll wins. */
  sustained: z.object({ goal: z.int(), target: z.int(), stake: z.int().nullable() }).nullable(),
});
type Contest = z.infer<typeof contestSchema>;

interface Standing {
  /** Each side's total in every round that both have rolled. */
  rounds: [number, number][];
  scores: [number, number];
  winner: Side | null;
  due: [boolean, boolean];
}

export interface ContestScene extends Standing, Pick<Contest, 'sustained'> {
  about: string | null;
  sides: [Options, Options];
  holdings: [number, number] | null;
}

/** Worked out from the rolls as they stand, so that a bought die or a correction counts at once. */
function standingOf(table: Table, { sides, sustained }: Contest): Standing {
  const [first, second] = [rollsOn(table, sides[0]), rollsOn(table, sides[1])];
  const pairs = first.flatMap((one, round): [Roll, Roll][] => {
    const other = second[round];
    return one === 'waiting' || other === 'waiting' || !other ? [] : [[one, other]];
  });
  const scored = pairs.map((pair) => scoreRound(...pair));
  const scoreOf = (side: Side): number => scored.reduce((sum, round) => sum + round[side], sides[side].extra);
  const scores: [number, number] = [scoreOf(0), scoreOf(1)];
  const winner = sustained
    ? winnerOf(scores, sustained.goal, sustained.stake !== null)
    : (pairs.map((pair) => higherOf(...pair)).findLast((side) => side !== null) ?? null);
  const isDue = ({ length }: unknown[]): boolean => winner === null && length === pairs.length;
  return {
    rounds: pairs.map(([one, other]) => [one.total, other.total]),
    scores,
    winner,
    due: [isDue(first), isDue(second)],
  };
}

const sideOf = ({ arg }: Input): Side => (arg === '1' ? 1 : 0);

function withSide(contest: Contest, side: Side, values: Partial<Track>): Contest {
  const [first, second] = contest.sides;
  return { ...contest, sides: side === 0 ? [{ ...first, ...values }, second] : [first, { ...second, ...values }] };
}

export const contestCard: CardKind<Contest, ContestScene> = {
  name: 'chronicles.contest',
  logAs: 'challenge',
  state: contestSchema,
  isOpen: () => false,
  awaits(table, contest) {
    const { due, rounds } = standingOf(table, contest);
    const who = contest.sides.flatMap(
      ({ characterId }, side) => (due[side] && table.need('characters', characterId).playerId) || [],
    );
    return { who, to: line`Your roll in the contest${rounds.length > 0 && `, round ${rounds.length + 1}`}.` };
  },
  scene(table, { state }) {
    const standing = standingOf(table, state);
    const { sustained, sides } = state;
    const options = (side: Side): Options => optionsOf(table, table.need('characters', sides[side].characterId));
    const holdings = sustained?.stake ? holdingsOf(standing.scores, sustained.goal, sustained.stake) : null;
    return { ...standing, sustained, holdings, about: state.about?.said ?? null, sides: [options(0), options(1)] };
  },
  actions: {
    roll: {
      additive: true,
      closed: (table, { state }, input) =>
        standingOf(table, state).due[sideOf(input)] ? null : 'That side has no roll to make just now.',
      who: (table, { state }, input) =>
        requireControl(table, table.need('characters', state.sides[sideOf(input)].characterId), 'roll for that side'),
      step(rolling, { id, state }, input) {
        const { characterId, cardIds } = state.sides[sideOf(input)];
        const plan = {
          target: state.sustained?.target ?? null,
          label: state.about,
          purpose: { type: 'part', cardId: id } as const,
        };
        return withSide(state, sideOf(input), {
          cardIds: [...cardIds, beginFromForm(rolling, rolling.table.need('characters', characterId), input, plan)],
        });
      },
    },
    extra: {
      who: hostOnly('add a success'),
      step(adding, { state }, input) {
        const { characterId, extra } = state.sides[sideOf(input)];
        adding.log(line`${adding.table.me} gave ${{ id: characterId }} one more success.`);
        return withSide(state, sideOf(input), { extra: extra + 1 });
      },
    },
  },
};

/**
 * For a step that changes a roll on its own card, and returns that card's state. If the roll is part of a contest,
 * it is saved early, so that the contest can see whose roll is due now.
 */
export function tellContest<State>(
  telling: Change,
  store: Stored<State>,
  card: Card<State>,
  purpose: Purpose | null | undefined,
): State {
  const parentId = parentOf(purpose);
  const contest = parentId !== null && findCard(telling.table, contestCard, parentId);
  if (contest) {
    updateCard(telling, store, card, card.state);
    updateCard(telling, contestCard, contest, contest.state);
  }
  return card.state;
}

export interface ContestRequest {
  opponent: string;
  about?: string;
  character?: string;
  successes?: number;
  vs?: string;
  stake?: number;
}

export function startContest(table: Table, { opponent, about, character, successes, vs, stake }: ContestRequest): void {
  const one = ownCharacter(table, character, 'start a contest for that character');
  const other = characterNamed(table, opponent);
  if (one.id === other.id) refuse(`${one.name} needs someone else to compete with.`);
  if (isNpc(one) || isNpc(other)) refuse('NPCs never roll against players. Use `/check` against a difficulty instead.');
  if (!successes && (vs || stake))
    refuse('A difficulty and a stake belong to a sustained contest. Say how many successes win it.');
  const sustained = successes
    ? { goal: successes, target: readTarget(table, vs ?? 'average'), stake: stake ?? null }
    : null;
  const sideFor = ({ id }: { id: number }): Track => ({ characterId: id, cardIds: [], extra: 0 });
  change(table, 'challenge.contest', (starting) => {
    const contest: Contest = { about: table.said(about), sides: [sideFor(one), sideFor(other)], sustained };
    dealCard(starting, contestCard, contest);
    starting.log(line`${one} takes on ${other}${aside(contest.about)}.`);
  });
}
