import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { gradeOrdinary } from '../../../rules/ordinary.ts';
import { type Roll, type RollRequest, rollSchema } from '../../../rules/roll.ts';
import { dealCard } from '../../cards/cards.ts';
import type { Action, CardKind } from '../../cards/kind.ts';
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
import { MAD, TERROR, USES } from '../pool-names.ts';
import { frighten } from './terror.ts';
import {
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
function usePower(using: Change, character: Character, { base, reckless }: Trial): string[] {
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
  entered?: Pick<RollRequest, 'entered' | 'enteredSpot'>;
}

/** For `d10+7 vs 11` as it is typed: the modifier is all there is. */
const NAMELESS: Trial = {
  id: '',
  kind: 'skill',
  name: '',
  aliases: [],
  label: '',
  base: { why: '', amount: 0 },
  onSheet: false,
};

/** Rolls and deals the card. Without a trial it is a bare skill roll, to which no penalty applies. */
export function dealCheck(rolling: Change, character: Character, trial: Trial | null, occasion: Occasion): Check {
  const { table } = rolling;
  const { label, attempt = 1, dice, modifier = 0, entered } = occasion;
  if (trial) requireAble(table, character, trial);
  const { request, working } = prepare(table, trial ? character : null, trial ?? NAMELESS, occasion);
  const effects = trial?.kind === 'power' ? usePower(rolling, character, trial) : [];
  const [roll] = throwDice(rolling, { ...request, ...entered }) as [Roll];
  const kind = trial?.kind ?? 'skill';
  const rolled: Check = {
    rollerId: character.id,
    label,
    attempt,
    kind,
    name: trial?.name ?? null,
    ...(dice && { dice }),
    modifier,
    roll,
    working: trial ? working : '',
    fated: false,
    effects,
  };
  rolling.log(
    line`${character} rolled ${trial?.name ?? roll.code}${attempt > 1 && `, attempt ${attempt}`}${aside(label)}: ${resultOf(roll)}.`,
  );
  const check = kind === 'terror' ? withFright(rolling, character, rolled) : rolled;
  dealCard(rolling, checkCard, check, (rolling.secret ? null : character.playerId) ?? table.me.id);
  return check;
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
    return { ...state, roll, fated: true };
  },
};

function sceneOf(table: Table, state: Check): CheckScene {
  const canPay = fateOf(table, { id: state.rollerId }) > 0;
  return {
    ...state,
    ...headingOf(table, state),
    offer: canPay ? fateUseFor(state) : null,
    mayRollAgain: !state.rolledAgain && !ONCE.includes(state.kind),
  };
}

export const checkCard: CardKind<Check, CheckScene> = {
  name: 'retrofantasy.check',
  logAs: 'roll',
  state: checkSchema,
  scene: (table, { state }) => sceneOf(table, state),
  actions: {
    fate: payFor,
    again: {
      who: (table, { state }) => requireControl(table, characterNumbered(table, state.rollerId), 'roll that again'),
      closed: (table, { state }) => (sceneOf(table, state).mayRollAgain ? null : 'That has been rolled again already.'),
      step(rolling, { state }) {
        const { kind, name, label, dice, modifier, attempt, roll } = state;
        const character = characterNumbered(rolling.table, state.rollerId);
        const trial = name === null ? null : trialNamed(rolling.table, character, `#${kind}:${name}`);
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
      if (!state.fright) return check;
      const character = characterNumbered(correcting.table, state.rollerId);
      adjustPool(correcting, character, TERROR, -state.fright.points);
      if (state.fright.maddened) setAmount(correcting, character, MAD, false);
      setStance(correcting, character, { panic: 0 });
      return withFright(correcting, character, check);
    },
  },
};
