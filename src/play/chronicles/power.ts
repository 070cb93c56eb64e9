import { refuse } from '../../refusal.ts';
import { costOf, EFFECT_TABLE, EFFECTS, type Effect, effectCode, isBeyond } from '../../rules/chronicles/effects.ts';
import { rollCode } from '../../rules/chronicles/roll.ts';
import { isAbility, type Trait } from '../../rules/chronicles/sheet.ts';
import { isSuccess } from '../../rules/ordinary.ts';
import { capitalised } from '../../wording.ts';
import { isTrusted } from '../approval.ts';
import { type Change, change } from '../change.ts';
import { characterNamed, ownCharacter } from '../characters.ts';
import { requireHost } from '../hosts.ts';
import { type Line, line } from '../line.ts';
import { resolveName } from '../names.ts';
import { adjustPool } from '../pools.ts';
import { facesOf } from '../rolls.ts';
import type { Character, Table } from '../table.ts';
import { readTarget } from '../targets.ts';
import { energyOf, gaugeOf, isNpc, sheetOf } from './character/sheets.ts';
import { approachOf } from './check/approach.ts';
import { beginCheck, playerOf } from './check/rolling.ts';
import type { Check, Power } from './check/states.ts';
import { harmOf } from './harm/amounts.ts';
import { inflict } from './harm/inflict.ts';
import { ENERGY_SPENT, HEALTH, PSYCHE, type Vital } from './pool-names.ts';

export const EFFECT_CHOICES = Object.fromEntries(
  EFFECTS.map((effect) => {
    const { size, minimum } = EFFECT_TABLE[effect];
    return [effect, `${size}: ${effect}${minimum > 0 ? `, costs at least ${minimum}` : ''}`];
  }),
) as Record<Effect, string>;

export interface PowerRequest {
  name?: string;
  effect?: Effect;
  vs?: string;
  attribute?: string;
  modifier?: number;
  target?: string;
  damage?: boolean;
  pool?: Vital;
  cost?: number;
  spend?: number;
  ask_help?: boolean;
  character?: string;
}

/** With Skill Effect ranks, any skill that has one works like an ability. */
export function powersOf(table: Table, character: Character): (Trait & { label: string })[] {
  const traits = isNpc(character) ? [] : sheetOf(character).traits;
  return traits
    .filter((trait) => isAbility(trait) || (table.settings.skillEffects && trait.effect))
    .map((trait) => ({ ...trait, label: `${trait.name} (${trait.rank})` }));
}

function powerNamed(table: Table, character: Character, typed: string | undefined): Trait {
  const [only, ...others] = powersOf(table, character);
  if (!only)
    refuse(
      `${character.name} has no special ability. Mark a skill as one by writing (ability) after it in \`/character edit\`.`,
    );
  if (typed) return resolveName(typed, [only, ...others], 'special ability');
  return others.length === 0 ? only : refuse(`${character.name} has several abilities. Say which, in the name option.`);
}

function powerFor(table: Table, trait: Trait, request: PowerRequest): Power {
  const { skillEffects, costPool } = table.settings;
  const limit = skillEffects ? trait.effect : undefined;
  const effect = request.effect ?? limit ?? '1K1';
  if (limit && isBeyond(effect, limit))
    refuse(`${trait.name} has a Skill Effect of ${limit}, so it cannot reach ${effect}.`);
  if (request.pool && costPool !== 'either' && costPool !== request.pool)
    refuse(`In this campaign abilities draw on ${capitalised(costPool)}. Leave out pool.`);
  const target = request.target ? characterNamed(table, request.target) : null;
  if (target && !isNpc(target) && target.playerId !== table.myId) requireHost(table, 'harm another player’s character');
  const pool = costPool === 'either' ? (request.pool ?? PSYCHE) : costPool;
  return {
    type: 'power',
    effect,
    damaging: request.damage ?? target !== null,
    targetId: target?.id ?? null,
    fixedCost: request.cost ?? null,
    pool,
  };
}

/** First the skill roll. Its card then offers the effect roll, which is the cost. */
export function usePower(table: Table, request: PowerRequest): void {
  const character = ownCharacter(table, request.character, 'use that character’s abilities');
  const trait = powerNamed(table, character, request.name);
  const power = powerFor(table, trait, request);
  const left = (power.pool === 'energy' ? energyOf(table, character) : gaugeOf(table, character, power.pool)).value;
  if (left <= 0) refuse(`${character.name} has no ${capitalised(power.pool)} left to draw on. Rest first.`);
  // It is for the host to name a fixed cost, and to let anyone spend more than they have.
  const needsApproval = (power.fixedCost !== null || EFFECT_TABLE[power.effect].minimum > left) && !isTrusted(table);

  const approach = approachOf(table, character, {
    skill: trait.name,
    attribute: request.attribute,
    modifier: request.modifier,
  });
  const plan = {
    rollerId: character.id,
    approach,
    target: readTarget(table, request.vs ?? 'average'),
    label: null,
    purpose: power,
  };
  change(table, 'roll', (casting) =>
    beginCheck(casting, plan, playerOf(table, character), {
      spend: request.spend,
      askHelp: request.ask_help,
      needsApproval,
    }),
  );
}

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
export function rollEffect(casting: Change, check: Check): Line {
  const power = effectDue(casting.table, check) ?? refuse('That ability has no effect to roll.');
  const { effect, fixedCost, pool } = power;
  const harms = power.damaging && isSuccess(check.roll.outcome);
  const roll = harms || fixedCost === null ? rollCode(effectCode(effect), { explode: false }, casting.faces) : null;
  const total = roll?.total ?? 0;
  const cost = fixedCost ?? costOf(effect, total);

  const rolled = roll
    ? `Effect ${total} (${facesOf(roll)})${fixedCost === null && cost > total ? `, at the minimum cost of ${cost}` : ''}. `
    : '';
  const dealt = harms && line`${blast(casting, power, total)} `;
  const applied = line`${rolled}${dealt}${pay(casting, casting.table.need('characters', check.rollerId), pool, cost)}`;
  casting.log(applied);
  return applied;
}
