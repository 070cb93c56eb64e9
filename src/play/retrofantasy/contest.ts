// Two characters, d10 + a skill or a stat each.
import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { workingOf } from '../../rules/retrofantasy/combat/arena.ts';
import { totalOf } from '../../rules/retrofantasy/condition.ts';
import { winnerOf } from '../../rules/retrofantasy/contest.ts';
import { rollSkill } from '../../rules/retrofantasy/skill-roll.ts';
import { correctRoll, type Roll, rollSchema } from '../../rules/roll.ts';
import { saidSchema } from '../../store/stored.ts';
import { dealCard } from '../cards/cards.ts';
import { type Action, type CardKind, fieldOf } from '../cards/kind.ts';
import { type Change, change } from '../change.ts';
import { characterNamed, characterNumbered, isNpc, ownCharacter, requireControl, setHidden } from '../characters.ts';
import { aside, type Line, line, type Spoken } from '../line.ts';
import { resolveName } from '../names.ts';
import { rollRulesOf } from '../rolls.ts';
import type { Character, Table } from '../table.ts';
import { readTarget } from '../targets.ts';
import { unfumbled } from './check/check.ts';
import { factorsOf, requireAble, type Trial, trialsOf } from './check/trials.ts';
import { fateOf, payFate } from './fate.ts';
import { challengeVirtue } from './virtue.ts';

const sideSchema = z.object({
  id: z.int(),
  name: z.string(),
  roll: rollSchema.nullable(),
  working: z.string(),
  fated: z.boolean(),
});
type Side = z.infer<typeof sideSchema>;

const contestSchema = z.object({
  sides: z.tuple([sideSchema, sideSchema]),
  target: z.int().nullable(),
  about: saidSchema.nullable(),
  declined: z.boolean(),
  corrected: z.boolean().optional(),
});
type Contest = z.infer<typeof contestSchema>;

export interface ContestScene {
  about: string | null;
  target: number | null;
  result: Spoken | null;
  corrected: boolean;
  /** `name` is what they roll. */
  sides: (Side & { who: string; npc: boolean; mayIgnore: boolean })[];
  /** What the opponent could answer with instead. */
  choices: { name: string }[];
}

function contestable(table: Table, character: Character): Trial[] {
  return trialsOf(table, character).filter(({ kind }) => kind === 'skill' || kind === 'stat');
}

const trialFor = (table: Table, character: Character, typed: string): Trial =>
  resolveName(typed, contestable(table, character), 'skill or stat');

function resultOf({ sides: [one, other], declined }: Contest): Line | null {
  if (declined) return line`The contest between ${one} and ${other} was called off.`;
  if (!one.roll || !other.roll) return null;
  const winner = winnerOf(one.roll, other.roll);
  const totals = [one.roll.total, other.roll.total];
  if (typeof winner === 'string')
    return line`${one} and ${other} ${winner === 'tie' ? 'tie' : 'both fall short'}: ${totals.join(' to ')}.`;
  const [won, lost] = winner === 0 ? [one, other] : [other, one];
  const lead = (won.roll?.total ?? 0) - (lost.roll?.total ?? 0);
  return line`${won} beats ${lost} ${lead > 0 ? `by ${lead}` : 'on a critical roll'}: ${won.roll?.total} to ${lost.roll?.total}.`;
}

function rolled(rolling: Change, contest: Contest, answer: string): Contest {
  const { table } = rolling;
  const roll = (side: Side, typed: string): Side => {
    const character = characterNumbered(table, side.id);
    requireAble(table, character, null);
    const trial = trialFor(table, character, typed);
    const factors = factorsOf(table, character, trial);
    return {
      ...side,
      name: trial.name,
      working: workingOf(factors),
      roll: rollSkill(totalOf(factors), contest.target, rolling.faces),
    };
  };
  const [one, other] = contest.sides;
  const next: Contest = { ...contest, sides: [roll(one, one.name), roll(other, answer)] };
  rolling.kind = 'roll.contest';
  rolling.log(resultOf(next) ?? []);
  return next;
}

const unanswered: Action<Contest>['closed'] = (_table, { state }) =>
  resultOf(state) ? 'That contest is settled.' : null;
const sideAt = ({ sides }: Contest, arg: string): Side => sides[arg === '1' ? 1 : 0];

const answering: Action<Contest> = {
  who: (table, { state }) => requireControl(table, table.need('characters', state.sides[1].id), 'answer that'),
  closed: unanswered,
  step: (rolling, { state }, input) => rolled(rolling, state, fieldOf(input, 'skill') || state.sides[1].name),
};

function mapSides(contest: Contest, edit: (side: Side, index: number) => Side): Contest {
  return { ...contest, sides: [edit(contest.sides[0], 0), edit(contest.sides[1], 1)] };
}

export const contestCard: CardKind<Contest, ContestScene> = {
  name: 'retrofantasy.contest',
  logAs: 'challenge',
  state: contestSchema,
  awaits(table, state) {
    const [one, other] = state.sides;
    return resultOf(state)
      ? null
      : { who: [table.need('characters', other.id).playerId ?? 'host'], to: line`${one} challenges ${other}.` };
  },
  scene(table, { state }) {
    const result = resultOf(state);
    return {
      about: state.about?.said ?? null,
      target: state.target,
      result: result && table.speak(result),
      corrected: state.corrected ?? false,
      sides: state.sides.map((side) => ({
        ...side,
        who: table.nameOf(side.id),
        npc: isNpc(table.need('characters', side.id)),
        mayIgnore: side.roll?.outcome === 'fumble' && fateOf(table, side) > 0,
      })),
      choices: result
        ? []
        : contestable(table, table.need('characters', state.sides[1].id)).map(({ name }) => ({ name })),
    };
  },
  actions: {
    roll: answering,
    other: answering,
    decline: {
      who(table, { state }) {
        const [one, other] = state.sides.map(({ id }) => table.need('characters', id));
        if (other && one?.playerId !== table.myId) requireControl(table, other, 'decline that');
      },
      closed: unanswered,
      step(declining, { state }) {
        declining.log(resultOf({ ...state, declined: true }) ?? []);
        return { ...state, declined: true };
      },
    },
    fate: {
      who: (table, { state }, { arg }) =>
        requireControl(table, table.need('characters', sideAt(state, arg).id), 'spend that hero’s Fate'),
      logAs: 'points.spend',
      closed: (_table, { state }, { arg }) =>
        sideAt(state, arg).roll?.outcome === 'fumble' ? null : 'There is no fumble to ignore.',
      step(paying, { state }, { arg }) {
        const payer = sideAt(state, arg);
        payFate(paying, characterNumbered(paying.table, payer.id), 'fumble');
        const next = mapSides(state, (side) =>
          side === payer && side.roll ? { ...side, roll: unfumbled(side.roll), fated: true } : side,
        );
        paying.log(line`${payer} paid 1 Fate to ignore a fumble. ${resultOf(next)}`);
        return next;
      },
    },
  },
  rolls: {
    of: ({ sides }) => sides.flatMap(({ roll }) => roll ?? []),
    /** A new modifier is the challenger's. */
    correct(correcting, { state }, { target = state.target ?? undefined, modifier }) {
      const regrade = (roll: Roll, index: number): Roll =>
        correctRoll(roll, { target, modifier: index === 0 ? modifier : undefined }, rollRulesOf(correcting.table));
      const next = mapSides({ ...state, target: target ?? null, corrected: true }, (side, index) => ({
        ...side,
        roll: side.roll && (side.fated ? unfumbled(regrade(side.roll, index)) : regrade(side.roll, index)),
      }));
      correcting.announce(line`${correcting.table.me} corrected a contest. ${resultOf(next)}`);
      return next;
    },
  },
};

interface Values {
  opponent: string;
  character?: string;
  about?: string;
  vs?: string;
  skill?: string;
  against?: string;
  virtue?: string;
}

/** An NPC answers at once. */
export function startContest(table: Table, values: Values): void {
  const { skill, against, virtue, vs } = values;
  if (virtue !== undefined) {
    if (skill ?? against ?? vs) refuse('A virtue is challenged on its own. Leave out skill, against and vs.');
    challengeVirtue(table, { ...values, virtue });
    return;
  }
  const own = ownCharacter(table, values.character, 'start a contest for that character');
  const opponent = characterNamed(table, values.opponent);
  if (own.id === opponent.id) refuse('A contest takes two. Name another character.');
  const { name } = trialFor(
    table,
    own,
    skill ?? refuse('Say what is contested: fill in skill, or virtue to challenge one of their virtues.'),
  );
  const side = ({ id }: Character, rolls: string): Side => ({ id, name: rolls, roll: null, working: '', fated: false });
  const answer = trialFor(table, opponent, against ?? name).name;
  const contest: Contest = {
    sides: [side(own, name), side(opponent, answer)],
    target: readTarget(table, vs),
    about: table.said(values.about),
    declined: false,
  };
  change(table, 'challenge', (starting) => {
    for (const character of [own, opponent]) {
      requireAble(table, character, null);
      setHidden(starting, character, false);
    }
    starting.log(line`${own} challenged ${opponent} with ${name}${aside(contest.about)}.`);
    dealCard(starting, contestCard, isNpc(opponent) ? rolled(starting, contest, answer) : contest);
  });
}
