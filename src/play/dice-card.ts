import { z } from 'zod';
import { poolsOf } from '../dice/expression.ts';
import { isSkillRoll, type Roll, type RollRequest, readRoll, rollSchema } from '../rules/roll.ts';
import { dealCard } from './cards/cards.ts';
import { ownerOrHost } from './cards/guards.ts';
import type { CardKind } from './cards/kind.ts';
import { type Change, change } from './change.ts';
import { aside, line } from './line.ts';
import { join } from './party.ts';
import {
  corrected,
  headingOf,
  keeperOf,
  type Rolled,
  type RollHeading,
  resultOf,
  rolledSchema,
  rollerFor,
  rollRulesOf,
  throwDice,
} from './rolls.ts';
import type { CardRow, Member, Table } from './table.ts';

const diceSchema = rolledSchema.extend({ rolls: z.array(rollSchema).min(1) });
type Dice = z.infer<typeof diceSchema>;

export interface DiceScene extends RollHeading {
  rolls: Roll[];
  mayRollAgain: boolean;
}

/** Dice with nothing to spend on them, in either game. */
export const diceCard: CardKind<Dice, DiceScene> = {
  name: 'dice',
  logAs: 'roll',
  state: diceSchema,
  scene: (table, { state }) => ({ rolls: state.rolls, mayRollAgain: !state.rolledAgain, ...headingOf(table, state) }),
  actions: {
    again: {
      who: ownerOrHost('roll that again'),
      step(rolling, { state, ownerId }) {
        const { rollerId, label, attempt, rolls } = state;
        dealDice(rolling, requestLike(rolling.table, rolls), { rollerId, label, attempt: attempt + 1 }, ownerId);
        return { ...state, rolledAgain: true };
      },
    },
  },
  rolls: {
    of: (state) => state.rolls,
    correct: (correcting, { state }, correction) => ({
      ...state,
      rolls: corrected(correcting, state, state.rolls, correction),
      corrected: true,
    }),
  },
};

/** What would make those rolls afresh. */
function requestLike(table: Table, rolls: Roll[]): RollRequest {
  const [{ code, kind, target, under }] = rolls as [Roll];
  const rules = rollRulesOf(table);
  const request = readRoll(
    kind === 'defence' ? `defend ${target}` : kind === 'damage' ? `${code} damage` : code,
    rules,
  );
  if (kind === 'plain') for (const pool of poolsOf(request.expression)) pool.explodes = false;
  return { ...request, kind, target, under, repeats: rolls.length };
}

function dealDice(rolling: Change, request: RollRequest, rolled: Rolled, ownerId: number): void {
  const rolls = throwDice(rolling, request);
  dealCard(rolling, diceCard, { ...rolled, rolls }, ownerId);
  const what = `${rolls.length > 1 ? `${rolls.length}x ` : ''}${rolls[0]?.code}${rolled.attempt > 1 ? `, attempt ${rolled.attempt}` : ''}`;
  rolling.log(
    line`${{ id: rolled.rollerId }} rolled ${what}${aside(rolled.label)}: ${rolls.map(resultOf).join(', ')}.`,
  );
}

export function rollDice(table: Table, member: Member, request: RollRequest, secret: boolean): void {
  join(table, member);
  change(table, 'roll', (rolling) => {
    rolling.secret = secret;
    dealDice(
      rolling,
      request,
      { rollerId: rollerFor(table, member).id, label: table.said(request.label), attempt: 1 },
      keeperOf(rolling, member).id,
    );
  });
}

/** Repeated skill rolls offer no button, but they close the one before them. */
export function holdsSkillRolls(row: CardRow): boolean {
  return row.kind === diceCard.name && diceSchema.parse(row.state).rolls.some(isSkillRoll);
}
