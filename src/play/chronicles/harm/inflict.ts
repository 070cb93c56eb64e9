// Every change to Health or Psyche passes through here, so that its consequences follow.

import { refuse } from '../../../refusal.ts';
import { shapeOf } from '../../../rules/chronicles/harm.ts';
import { capitalised } from '../../../wording.ts';
import { dealCard } from '../../cards/cards.ts';
import type { Change } from '../../change.ts';
import { isNpc } from '../../characters.ts';
import { type Line, line } from '../../line.ts';
import { adjustPool, setPool } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { gaugeOf, isDead } from '../character/sheets.ts';
import { refreshFight } from '../fight/state.ts';
import { DEAD, HEALTH, PSYCHE, SANITY_LOST, type Vital } from '../pool-names.ts';
import { closeZeroCards, zeroStore } from './states.ts';

export interface Blow {
  vital: Vital;
  amount: number;
  /** Only lethal damage takes Health below 0. */
  lethal: boolean;
  /** Psyche that stays lost until it is treated. */
  lasting?: boolean;
}

function requirePool(character: Character, vital: Vital): void {
  if (vital === PSYCHE && isNpc(character)) refuse(`${character.name} is an NPC, and has only Health.`);
}

/** An NPC's numbers are the hosts' to know. */
function stateOf(table: Table, character: Character, vital: Vital): string {
  const gauge = gaugeOf(table, character, vital);
  const shape = shapeOf(gauge);
  if (isNpc(character))
    return { fine: '', winded: ', and is winded', dire: ', and is in a bad way', out: ', and is down' }[shape];
  const words = {
    fine: '',
    winded: ', winded',
    dire: ', in dire shape',
    out: vital === HEALTH ? ', down' : ', breaking down',
  }[shape];
  return `: ${gauge.value} of ${gauge.max}${words}`;
}

/** Returns the sentence for it. `how` is the dice, in brackets. Nobody dies by arithmetic: at zero a card asks. */
export function inflict(
  harming: Change,
  victim: Character,
  { vital, amount, lethal, lasting }: Blow,
  how: string,
): Line {
  const { table } = harming;
  requirePool(victim, vital);
  const { value, max } = gaugeOf(table, victim, vital);
  const deadly = lethal && vital === HEALTH;
  const lost = deadly ? amount : Math.min(amount, Math.max(0, value));
  const forGood = lasting ? Math.min(amount, max) : 0;
  setPool(harming, victim, vital, { value: value - lost, max: max - forGood });
  adjustPool(harming, victim, SANITY_LOST, forGood);

  if (value - lost <= 0 && lost > 0 && victim.playerId !== null && !isDead(table, victim)) {
    closeZeroCards(harming, victim, vital);
    // The pool is public, so its card is too, whatever roll led to it.
    const { secret } = harming;
    harming.secret = false;
    dealCard(
      harming,
      zeroStore,
      { characterId: victim.id, vital, lethal: deadly, fate: 'undecided', stayedUp: 0, rollId: null },
      victim.playerId,
    );
    harming.secret = secret;
  }
  refreshFight(harming, victim.id);
  return line`${victim} loses ${amount} ${capitalised(vital)}${forGood > 0 && ' until treated'}${how}${stateOf(table, victim, vital)}.`;
}

/** Null if the pool was full already. */
export function restore(
  healing: Change,
  patient: Character,
  vital: Vital,
  amount: number,
  how: string = '',
): Line | null {
  const { table } = healing;
  requirePool(patient, vital);
  const healed = adjustPool(healing, patient, vital, Math.max(0, amount));
  if (healed === 0) return null;
  if (gaugeOf(table, patient, vital).value > 0) {
    closeZeroCards(healing, patient, vital);
    if (vital === HEALTH) adjustPool(healing, patient, DEAD, -1);
  }
  refreshFight(healing, patient.id);
  return line`${patient} gets back ${isNpc(patient) ? 'some' : healed} ${capitalised(vital)}${how}${stateOf(table, patient, vital)}.`;
}
