import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { gradeOrdinary, isSuccess } from '../../../rules/ordinary.ts';
import { type Roll, type RollRequest, rollSchema } from '../../../rules/roll.ts';
import { dealCard } from '../../cards/cards.ts';
import type { Action, Card, CardKind } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { characterNumbered, requireControl } from '../../characters.ts';
import { aside, line, type Said } from '../../line.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import { corrected, headingOf, type RollHeading, resultOf, rolledSchema, throwDice } from '../../rolls.ts';
import type { Character, Table } from '../../table.ts';
import { setAmount } from '../condition.ts';
import { fateOf, payFate } from '../fate.ts';
import { setStance } from '../fight/rounds.ts';
import { fightOn } from '../fight/state.ts';
import { saveByAid } from '../harm/door-state.ts';
import { MAD, TERROR, USES } from '../pool-names.ts';
import { frighten } from './terror.ts';
import {
  bareTrial,
  type Difficulty,
  prepare,
  requireAble,
  TRIAL_KINDS,
  type Trial,
  type TrialKind,
  trialNamed,
} from './trials.ts';

const checkSchema = rolledSchema.extend({
  kind: z.enum(TRIAL_KINDS),
  /** Null for dice that were typed without a name from the sheet. */
  name: z.string().nullable(),
  dice: z.int().optional(),
  modifier: z.int(),
  roll: rollSchema,
  working: z.string(),
  /** A Fate Point has overruled the dice. */
  fated: z.boolean(),
  /** What came of it, in sentences. */
  effects: z.array(z.string()),
  /** What a terror roll did, so that a correction can take it back. */
  fright: z.object({ points: z.int(), maddened: z.boolean() }).optional(),
  /** The GM's call that it answers, or the Death's Door at which it gives aid. */
  purpose: z.object({ type: z.enum(['call', 'aid']), cardId: z.int() }).optional(),
});
export type Check = z.infer<typeof checkSchema>;

export interface CheckScene
  extends RollHeading,
    Pick<Check, 'kind' | 'name' | 'roll' | 'working' | 'fated' | 'effects'> {
  offer: 'lucky' | 'fumble' | null;
  mayRollAgain: boolean;
}

/** These change the hero, so rolling again is a new decision. */
const ONCE: TrialKind[] = ['terror', 'power'];

/** What a Fate Point could do for this roll. */
export function fateUseFor({ kind, roll, fated, rolledAgain }: Check): CheckScene['offer'] {
  if (fated || rolledAgain) return null;
  return roll.outcome === 'fumble' ? 'fumble' : kind === 'luck' && roll.outcome === 'failure' ? 'lucky' : null;
}

/** An ignored fumble is an ordinary roll, which its total decides. */
export function unfumbled(roll: Roll): Roll {
  return roll.kind === 'defence' ? { ...roll, outcome: 'failure' } : gradeOrdinary(roll);
}

function overruled({ kind }: Check, roll: Roll): Roll {
  return kind === 'luck' ? { ...roll, outcome: 'success' } : roll.outcome === 'fumble' ? unfumbled(roll) : roll;
}

function withFright(rolling: Change, character: Character, check: Check): Check {
  const points = Math.max(0, -(check.roll.margin ?? 0));
  const wasMad = amountIn(rolling.table, character, MAD) > 0;
  const effects = points > 0 ? frighten(rolling, character, points) : [];
  for (const effect of effects) rolling.log([effect]);
  return { ...check, effects, fright: { points, maddened: !wasMad && amountIn(rolling.table, character, MAD) > 0 } };
}

/** A try counts as a use, whether or not it works. */
function spendUse(using: Change, character: Character, { base, reckless }: Trial): string[] {
  const { table } = using;
  const left = base.amount - amountIn(table, character, USES);
  if (left <= 0)
    refuse(
      `${character.name} has no Hero Attribute actions left: Moxie allows ${base.amount} a session. \`/gh rest\` or a new session brings them back.`,
    );
  adjustPool(using, character, USES, 1);
  if (reckless) setStance(using, character, { offGuard: fightOn(table)?.state.round ?? 0 });
  return [
    `${left - 1} of ${base.amount} uses left.`,
    ...(reckless ? ['Only the base dodge until their turn in the next round.'] : []),
  ];
}

interface Occasion extends Difficulty {
  label: Said | null;
  attempt?: number;
  purpose?: Check['purpose'];
  entered?: Pick<RollRequest, 'entered' | 'enteredSpot'>;
}

/** Rolls and deals the card. */
export function dealCheck(rolling: Change, character: Character, trial: Trial, occasion: Occasion): Card<Check> {
  const { table } = rolling;
  const { kind, name } = trial;
  const { label, attempt = 1, dice, modifier = 0, entered, purpose } = occasion;
  if (name) requireAble(table, character, trial);
  const { request, working } = prepare(table, character, trial, occasion);
  const effects = kind === 'power' ? spendUse(rolling, character, trial) : [];
  const [roll] = throwDice(rolling, { ...request, ...entered }) as [Roll];
  const rolled: Check = {
    rollerId: character.id,
    label,
    attempt,
    kind,
    name: name || null,
    ...(dice && { dice }),
    modifier,
    roll,
    working: name && working,
    fated: false,
    effects,
    ...(purpose && { purpose }),
  };
  rolling.log(
    line`${character} rolled ${name || roll.code}${attempt > 1 && `, attempt ${attempt}`}${aside(label)}: ${resultOf(roll)}.`,
  );
  const check = kind === 'terror' ? withFright(rolling, character, rolled) : rolled;
  return dealCard(rolling, checkCard, check, (rolling.secret ? null : character.playerId) ?? table.me.id);
}

/** Aid that Fate or a correction has turned into a success counts after all. */
function followUp(changing: Change, { purpose, roll }: Check): void {
  if (purpose?.type === 'aid' && isSuccess(roll.outcome)) saveByAid(changing, purpose.cardId);
}

const payFor: Action<Check> = {
  who: (table, { state }) => requireControl(table, characterNumbered(table, state.rollerId), 'spend that hero’s Fate'),
  logAs: 'points.spend',
  closed: (_table, { state }) => (fateUseFor(state) ? null : 'Fate can do no more for that roll.'),
  step(paying, { state }) {
    const hero = characterNumbered(paying.table, state.rollerId);
    const lucky = state.kind === 'luck';
    const roll = overruled(state, state.roll);
    payFate(paying, hero, lucky ? 'lucky' : 'fumble');
    paying.log(line`${hero} paid 1 Fate to ${lucky ? 'be lucky' : `ignore a fumble: ${resultOf(roll)}`}.`);
    const check = { ...state, roll, fated: true };
    followUp(paying, check);
    return check;
  },
};

function sceneOf(table: Table, state: Check): CheckScene {
  const canPay = fateOf(table, { id: state.rollerId }) > 0;
  return {
    ...state,
    ...headingOf(table, state),
    offer: canPay ? fateUseFor(state) : null,
    // Another try at aid takes a round, so it is made on the patient's card.
    mayRollAgain: !state.rolledAgain && !ONCE.includes(state.kind) && state.purpose?.type !== 'aid',
  };
}

export const checkCard: CardKind<Check, CheckScene> = {
  name: 'retrofantasy.check',
  logAs: 'roll',
  state: checkSchema,
  shownOn: ({ purpose }) => (purpose?.type === 'call' ? purpose.cardId : null),
  scene: (table, { state }) => sceneOf(table, state),
  actions: {
    fate: payFor,
    again: {
      who: (table, { state }) => requireControl(table, characterNumbered(table, state.rollerId), 'roll that again'),
      closed: (table, { state }) => (sceneOf(table, state).mayRollAgain ? null : 'That has been rolled again already.'),
      step(rolling, { state }) {
        const { kind, name, label, dice, modifier, attempt, roll } = state;
        const character = characterNumbered(rolling.table, state.rollerId);
        const trial = name === null ? bareTrial(kind) : trialNamed(rolling.table, character, `#${kind}:${name}`);
        dealCheck(rolling, character, trial, { label, dice, modifier, target: roll.target, attempt: attempt + 1 });
        return { ...state, rolledAgain: true };
      },
    },
  },
  rolls: {
    of: (state) => [state.roll],
    correct(correcting, { state }, correction) {
      const [roll = state.roll] = corrected(correcting, state, [state.roll], correction);
      const check = { ...state, roll: state.fated ? overruled(state, roll) : roll, corrected: true };
      followUp(correcting, check);
      if (!state.fright) return check;
      const character = characterNumbered(correcting.table, state.rollerId);
      adjustPool(correcting, character, TERROR, -state.fright.points);
      if (state.fright.maddened) setAmount(correcting, character, MAD, false);
      setStance(correcting, character, { panic: 0 });
      return withFright(correcting, character, check);
    },
  },
};
