// A GM's call for a roll, which each hero answers with one tap.
import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { saidSchema } from '../../../store/stored.ts';
import { dealCard, findCard } from '../../cards/cards.ts';
import { anyone, hostOnly } from '../../cards/guards.ts';
import { type Action, type CardKind, fieldOf } from '../../cards/kind.ts';
import { type Change, change } from '../../change.ts';
import { characterNumbered } from '../../characters.ts';
import { requireHost } from '../../hosts.ts';
import { andList, aside, line } from '../../line.ts';
import { resolveName } from '../../names.ts';
import { resultOf } from '../../rolls.ts';
import type { Table } from '../../table.ts';
import { readTarget } from '../../targets.ts';
import type { Person } from '../../world.ts';
import { heroesFor } from '../hero/sheets.ts';
import { checkCard, dealCheck } from './check.ts';
import { type Asked, difficultyFor } from './requests.ts';
import { canAttempt, type Trial, trialNamed, trialsOf } from './trials.ts';

const answerSchema = z.object({ id: z.int(), result: z.string().nullable(), checkId: z.int().optional() });
type Answer = z.infer<typeof answerSchema>;

const callSchema = z.object({
  /** Null where each picks their own. */
  name: z.string().nullable(),
  target: z.int().nullable(),
  dice: z.int().nullable(),
  modifier: z.int(),
  label: saidSchema.nullable(),
  heroes: z.array(answerSchema),
  closed: z.boolean(),
});
type Call = z.infer<typeof callSchema>;

export interface CallScene extends Omit<Call, 'label' | 'heroes'> {
  label: string | null;
  heroes: { name: string; result: string | null }[];
  /** What the asker could roll, for the form. */
  choices: Trial[];
}

const waiting = ({ heroes, closed }: Call): number[] =>
  closed ? [] : heroes.flatMap(({ id, result }) => (result === null ? id : []));

function ownTurn(table: Table, call: Call): number | undefined {
  return waiting(call).find((id) => table.need('characters', id).playerId === table.myId);
}

function answer(rolling: Change, call: Call, cardId: number, id: number, name: string): Call {
  const hero = characterNumbered(rolling.table, id);
  const trial = trialNamed(rolling.table, hero, name);
  const answered = (entry: Answer): Call => ({
    ...call,
    heroes: call.heroes.map((one) => (one.id === id ? entry : one)),
  });
  // They may have fallen since the call.
  if (!canAttempt(rolling.table, hero, trial)) {
    rolling.log(line`${hero} is in no state to roll.`);
    return answered({ id, result: 'cannot roll' });
  }
  const check = dealCheck(rolling, hero, trial, {
    ...call,
    dice: call.dice ?? undefined,
    purpose: { type: 'call', cardId },
  });
  return answered({ id, result: resultOf(check.state.roll), checkId: check.id });
}

/** Fate or a correction may have changed the roll since it was made. */
function resultNow(table: Table, { result, checkId }: Answer): string | null {
  const check = checkId === undefined ? undefined : findCard(table, checkCard, checkId);
  return check ? resultOf(check.state.roll) : result;
}

const whileOpen: Action<Call>['closed'] = (_table, { state }) =>
  waiting(state).length > 0 ? null : 'That call is over.';

export const callCard: CardKind<Call, CallScene> = {
  name: 'retrofantasy.call',
  logAs: 'roll',
  state: callSchema,
  awaits: (table, state) => ({
    who: waiting(state).flatMap((id) => table.need('characters', id).playerId ?? []),
    // Naming the heroes lets the call follow one who is handed on.
    to: line`Roll ${state.name ?? 'something that fits'} for ${andList(state.heroes)}.`,
  }),
  scene(table, { state }) {
    const own = ownTurn(table, state);
    return {
      ...state,
      label: state.label?.said ?? null,
      heroes: state.heroes.map((one) => ({ name: table.nameOf(one.id), result: resultNow(table, one) })),
      choices: own === undefined || state.name ? [] : trialsOf(table, table.need('characters', own)),
    };
  },
  actions: {
    roll: {
      who: anyone,
      anyRevision: true,
      closed: (table, { state }) =>
        ownTurn(table, state) === undefined ? 'That call is not waiting for a roll of yours.' : null,
      step: (rolling, { id, state }, input) =>
        answer(rolling, state, id, ownTurn(rolling.table, state) ?? 0, state.name ?? fieldOf(input, 'skill')),
    },
    rest: {
      who: hostOnly('roll for the rest'),
      anyRevision: true,
      closed: whileOpen,
      step: (rolling, { id, state }) =>
        waiting(state).reduce(
          (call, heroId) =>
            answer(rolling, call, id, heroId, state.name ?? refuse('They have to pick for themselves.')),
          state,
        ),
    },
    close: {
      who: hostOnly('close the call'),
      anyRevision: true,
      logAs: 'challenge',
      closed: whileOpen,
      step(closing, { state }) {
        closing.log(line`${closing.table.me} closed a call for rolls.`);
        return { ...state, closed: true };
      },
    },
  },
};

export function callChecks(table: Table, values: Asked & { skill?: string; player?: Person }): void {
  requireHost(table, 'call for a roll');
  const party = heroesFor(table, values.player);
  const known = [
    ...new Map(
      party.flatMap((hero) => trialsOf(table, hero)).map((trial) => [trial.name, { ...trial, label: trial.name }]),
    ).values(),
  ];
  const trial = values.skill === undefined ? null : resolveName(values.skill, known, 'skill, stat or virtue');
  const heroes = party.filter(
    (hero) => canAttempt(table, hero, trial) && (!trial || trialsOf(table, hero).some(({ id }) => id === trial.id)),
  );
  if (heroes.length === 0) refuse('Nobody who is called on is in a state to roll that. `/heal` brings a hero round.');
  const { target = null, dice = null } = trial
    ? difficultyFor(table, trial, values)
    : { target: readTarget(table, values.vs), dice: values.dice };
  change(table, 'challenge.call', (calling) => {
    const label = table.said(values.label);
    const name = trial?.name ?? null;
    dealCard(calling, callCard, {
      name,
      target,
      dice,
      modifier: values.modifier ?? 0,
      label,
      heroes: heroes.map(({ id }) => ({ id, result: null })),
      closed: false,
    });
    calling.log(line`${table.me} called on ${andList(heroes)} to roll${name && ` ${name}`}${aside(label)}.`);
  });
}
