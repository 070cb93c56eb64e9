// The second half of a special ability: its effect roll, which is the cost and any damage.

import { refuse } from '../../../refusal.ts';
import { parseCode } from '../../../rules/chronicles/code.ts';
import { costOf, EFFECTS, type Effect, isBeyond } from '../../../rules/chronicles/effects.ts';
import { rollCode } from '../../../rules/chronicles/roll.ts';
import type { Trait } from '../../../rules/chronicles/sheet.ts';
import { isSuccess } from '../../../rules/ordinary.ts';
import { isTrusted } from '../../approval.ts';
import { fieldOf, type Input } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { isNpc, setHidden } from '../../characters.ts';
import { whoHosts } from '../../hosts.ts';
import { type Line, line } from '../../line.ts';
import { adjustPool } from '../../pools.ts';
import { facesOf } from '../../rolls.ts';
import type { Character, Table } from '../../table.ts';
import { readEffect } from '../character/rank-text.ts';
import { energyOf } from '../character/sheets.ts';
import { endDirect, foesIn } from '../fight/state.ts';
import { harmOf } from '../harm/amounts.ts';
import { inflict } from '../harm/inflict.ts';
import { ENERGY_SPENT, HEALTH, PSYCHE } from '../pool-names.ts';
import { isForTheHost, powerFor, powersOf } from '../power.ts';
import { type Check, foeOf, hasFailed, type Power, threatens } from './states.ts';

/** A failure costs nothing, unless the campaign says that it does. */
export function effectDue(table: Table, { purpose, applied, roll }: Check): Power | null {
  return purpose?.type === 'power' && !applied && (isSuccess(roll.outcome) || table.settings.failuresCost)
    ? purpose
    : null;
}

function pay(paying: Change, caster: Character, pool: Power['pool'], cost: number): Line {
  if (pool !== 'energy') return inflict(paying, caster, { vital: pool, amount: cost, lethal: false }, '');
  adjustPool(paying, caster, ENERGY_SPENT, Math.min(cost, energyOf(paying.table, caster).value));
  const { value, max } = energyOf(paying.table, caster);
  return line`${caster} loses ${cost} Energy: ${value} of ${max}.`;
}

function blast(casting: Change, { targetId }: Power, total: number): Line {
  const target = targetId === null ? undefined : casting.table.get('characters', targetId);
  if (!target || target.struck) return line`It deals ${total} damage.`;
  setHidden(casting, target, false);
  const { amount, dice } = harmOf(
    casting,
    target,
    HEALTH,
    casting.table.settings.damage === 'hits' ? '1' : String(total),
    true,
  );
  return inflict(casting, target, { vital: HEALTH, amount, lethal: true }, dice);
}

/** One roll is both the damage and the cost. */
export function rollEffect(casting: Change, check: Check, chosen?: Power): Line {
  const power = chosen ?? effectDue(casting.table, check) ?? refuse('That ability has no effect to roll.');
  const { effect, fixedCost, pool } = power;
  const harms = power.damaging && !hasFailed(check);
  const roll = harms || fixedCost === null ? rollCode(parseCode(effect), { explode: false }, casting.faces) : null;
  const total = roll?.total ?? 0;
  const cost = fixedCost ?? costOf(effect, total);

  const rolled = roll
    ? `Effect ${total} (${facesOf(roll)})${fixedCost === null && cost > total ? `, at the minimum cost of ${cost}` : ''}. `
    : '';
  const dealt = harms && line`${blast(casting, power, total)} `;
  const applied = line`${rolled}${dealt}${pay(casting, casting.table.need('characters', check.rollerId), pool, cost)}`;
  casting.log(applied);
  endDirect(casting, check);
  return applied;
}

/** The ability behind a check that was made without `/power` naming an effect. */
export function abilityIn(table: Table, { skill, purpose, rollerId }: Check): Trait | undefined {
  const caster = skill && purpose?.type !== 'power' ? table.get('characters', rollerId) : undefined;
  return caster && powersOf(table, caster).find(({ name }) => name === skill?.name);
}

export interface CastScene {
  effects: Effect[];
  foes: { id: number; name: string }[];
  foeId: number | null;
  choosesPool: boolean;
}

/** Null unless an effect is still to be chosen. */
export function castScene(table: Table, check: Check): CastScene | null {
  const { skillEffects, costPool, failuresCost } = table.settings;
  const ability = abilityIn(table, check);
  if (!ability || check.applied || threatens(check) || (hasFailed(check) && !failuresCost)) return null;
  const limit = skillEffects ? ability.effect : undefined;
  return {
    effects: EFFECTS.filter((effect) => !limit || !isBeyond(effect, limit)),
    foes: check.direct
      ? foesIn(table)
          .filter(isNpc)
          .map(({ id, name }) => ({ id, name }))
      : [],
    foeId: foeOf(check.purpose),
    choosesPool: costPool === 'either',
  };
}

export function cast(casting: Change, check: Check, input: Input): Line {
  const { table } = casting;
  const ability = abilityIn(table, check) ?? refuse('That is not a special ability any more.');
  const pool = ([HEALTH, PSYCHE] as const).find((one) => one === fieldOf(input, 'pool'));
  const power = powerFor(table, ability, {
    effect: readEffect(fieldOf(input, 'effect')),
    target: fieldOf(input, 'foe'),
    pool,
  });
  if (isForTheHost(table, table.need('characters', check.rollerId), power) && !isTrusted(table)) {
    refuse(
      `That effect costs more than is left. Pick a smaller one, or ask ${whoHosts(table)} to press the button for you.`,
    );
  }
  return rollEffect(casting, check, power);
}
