// The commands that harm, heal and rest.

import { refuse } from '../../../refusal.ts';
import { capitalised } from '../../../wording.ts';
import { isAll, rollAmount, tidyAmount } from '../../amount.ts';
import { dealCard, openCards, updateCard } from '../../cards/cards.ts';
import { type Change, change } from '../../change.ts';
import { characterNamed, isNpc, ownCharacter } from '../../characters.ts';
import { requireHost } from '../../hosts.ts';
import { andList, type Line, line } from '../../line.ts';
import { adjustPool, setPool } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { gaugeOf, isDead, livingParty } from '../character/sheets.ts';
import { playerOf } from '../check/rolling.ts';
import { CHEATED_DEATH, ENERGY_SPENT, HEALTH, PSYCHE, SANITY_LOST, type Vital } from '../pool-names.ts';
import { damageText, harmOf, healingOf } from './amounts.ts';
import { inflict, restore } from './inflict.ts';
import { tick } from './poison.ts';
import { poisonStore, zeroStore } from './states.ts';
import { isDying } from './zero.ts';

export const HARM_KINDS = {
  lethal: 'Lethal',
  'non-lethal': 'Non-lethal',
  stamina: 'Stamina',
  sanity: 'Sanity loss',
} as const;
export const HEALED_POOLS = {
  health: 'Health',
  psyche: 'Psyche',
  energy: 'Energy',
  sanity: 'Lasting sanity loss (hosts)',
} as const;

export interface HarmRequest {
  amount: string;
  character?: string;
  pool?: Vital;
  kind?: keyof typeof HARM_KINDS;
  rounds?: number;
}

export function harm(table: Table, { amount: typed, character, pool, kind = 'lethal', rounds }: HarmRequest): void {
  const victim = ownCharacter(table, character, 'harm that character');
  if (kind === 'sanity' && pool === HEALTH)
    refuse('Sanity loss comes off Psyche, not Health. Leave one of the two out.');
  const vital = kind === 'sanity' ? PSYCHE : (pool ?? HEALTH);
  const blow = { vital, lethal: kind === 'lethal', lasting: kind === 'sanity' && table.settings.permanentSanity };
  change(table, 'harm', (harming) => {
    harming.secret = victim.hidden;
    if (rounds) {
      const amount = tidyAmount(table, damageText(typed));
      const poison = { ...blow, characterId: victim.id, amount, rounds, taken: [], cured: false };
      dealCard(harming, poisonStore, tick(harming, poison), playerOf(table, victim).id);
    } else {
      const { amount, dice } = harmOf(harming, victim, vital, typed, vital === HEALTH && kind !== 'stamina');
      harming.announce(inflict(harming, victim, { ...blow, amount }, dice));
    }
  });
}

function treat(treating: Change, patient: Character, amount: number): Line | null {
  requireHost(treating.table, 'treat lasting sanity loss');
  const regained = -adjustPool(treating, patient, SANITY_LOST, -amount);
  if (regained === 0) return null;
  setPool(treating, patient, PSYCHE, { max: gaugeOf(treating.table, patient, PSYCHE).max + regained });
  return restore(treating, patient, PSYCHE, regained, ' with treatment');
}

function mend(healing: Change, patient: Character, pool: keyof typeof HEALED_POOLS, typed: string): Line | null {
  const isVital = pool === HEALTH || pool === PSYCHE;
  const everything = { amount: Number.MAX_SAFE_INTEGER, dice: '' };
  const { amount, dice } = isAll(typed)
    ? everything
    : isVital
      ? healingOf(healing, patient, pool, typed)
      : rollAmount(healing, typed);
  if (isVital) return restore(healing, patient, pool, amount, dice);
  if (pool === 'sanity') return treat(healing, patient, amount);
  const regained = -adjustPool(healing, patient, ENERGY_SPENT, -amount);
  return regained > 0 ? line`${patient} gets back ${regained} Energy${dice}.` : null;
}

export function heal(
  table: Table,
  { amount, character, pool = HEALTH }: { amount: string; character?: string; pool?: keyof typeof HEALED_POOLS },
): void {
  const patient = ownCharacter(table, character, 'heal that character');
  if (isDead(table, patient)) requireHost(table, 'bring back the dead');
  const dying = openCards(table, zeroStore).some(
    ({ state }) => state.characterId === patient.id && isDying(table, state),
  );
  if (dying && !table.settings.solo) requireHost(table, 'heal someone who is dying');
  change(table, 'harm.heal', (healing) => {
    healing.secret = patient.hidden;
    healing.announce(
      mend(healing, patient, pool, amount) ??
        refuse(`That heals nothing: ${patient.name}’s ${capitalised(pool)} is full, or the amount came to 0.`),
    );
  });
}

/** A night's rest refills every pool of the living. Lasting sanity loss needs treatment instead. */
export function rest(
  table: Table,
  { character, cheat_death: allowCheating }: { character?: string; cheat_death?: boolean },
): void {
  requireHost(table, 'call a rest');
  const named = character ? characterNamed(table, character) : null;
  if (named && isDead(table, named))
    refuse(`${named.name} is dead, and rest does not mend that. \`/heal\` brings back the dead.`);
  const sleepers = named ? [named] : livingParty(table);
  if (sleepers.length === 0) refuse('Nobody in the party has a living character. Name the one who rests.');
  change(table, 'harm.rest', (resting) => {
    for (const poison of openCards(table, poisonStore)) {
      if (sleepers.some(({ id }) => id === poison.state.characterId))
        updateCard(resting, poisonStore, poison, { ...poison.state, cured: true });
    }
    for (const sleeper of sleepers) {
      for (const pool of isNpc(sleeper) ? (['health'] as const) : (['health', 'psyche', 'energy'] as const))
        mend(resting, sleeper, pool, 'all');
      if (allowCheating) adjustPool(resting, sleeper, CHEATED_DEATH, -1);
    }
    resting.announce(
      line`${andList(sleepers)} rested, and every pool is full${allowCheating && '. Death can be cheated once more'}.`,
    );
  });
}
