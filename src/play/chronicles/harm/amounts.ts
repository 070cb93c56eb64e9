import { startsWithDice } from '../../../dice/notation/phrase.ts';
import { DAMAGE_NAMES } from '../../../rules/chronicles/damage.ts';
import { HITS, hitsTaken, leftAfter } from '../../../rules/chronicles/harm.ts';
import { capitalised, count } from '../../../wording.ts';
import { type Amount, rollAmount, tidyAmount } from '../../amount.ts';
import type { Change } from '../../change.ts';
import { resolveName, suggestNames } from '../../names.ts';
import { readNumber, wholeNumberIn } from '../../numbers.ts';
import type { Character } from '../../table.ts';
import { gaugeOf } from '../character/sheets.ts';
import type { Vital } from '../pool-names.ts';

const NAMED = DAMAGE_NAMES.map(({ name, code }) => ({ name, code, label: `${capitalised(name)} (${code})` }));

/** A damage rank or a weapon becomes its code. A number or dice stay as they are. */
export function damageText(typed: string): string {
  return startsWithDice(typed) ? typed : resolveName(typed, NAMED, 'damage rank or weapon').code;
}

export function suggestDamage(typed: string): { name: string; value: string }[] {
  return typed.trim() && startsWithDice(typed) ? [{ name: typed, value: typed }] : suggestNames(typed, NAMED);
}

/** With four hits, a number counts hits and any dice are one hit. */
function hitsIn(rolling: Change, typed: string): number {
  if (wholeNumberIn(typed) !== null) return readNumber(typed, 'This campaign counts hits, so the amount', 1, HITS);
  tidyAmount(rolling.table, damageText(typed));
  return 1;
}

/** How much a blow takes off a pool. Only real damage can explode: stamina and shock never do. */
export function harmOf(rolling: Change, victim: Character, vital: Vital, typed: string, isDamage: boolean): Amount {
  const { damage, explodingDamage } = rolling.table.settings;
  if (damage !== 'hits') return rollAmount(rolling, damageText(typed), isDamage && explodingDamage);
  const hits = hitsIn(rolling, typed);
  const gauge = gaugeOf(rolling.table, victim, vital);
  return {
    amount: Math.max(1, gauge.value - leftAfter(hitsTaken(gauge) + hits, gauge.max)),
    dice: ` (${count(hits, 'hit')})`,
  };
}

export function healingOf(rolling: Change, patient: Character, vital: Vital, typed: string): Amount {
  if (rolling.table.settings.damage !== 'hits') return rollAmount(rolling, typed);
  const hits = hitsIn(rolling, typed);
  const gauge = gaugeOf(rolling.table, patient, vital);
  return { amount: leftAfter(hitsTaken(gauge) - hits, gauge.max) - gauge.value, dice: ` (${count(hits, 'hit')})` };
}
