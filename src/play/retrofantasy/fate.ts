// Fate Points belong to the hero.
import { refuse } from '../../refusal.ts';
import { fatePointsOf } from '../../rules/retrofantasy/hero.ts';
import { FATE_USES, type FateUse } from '../../rules/retrofantasy/rewards.ts';
import { count } from '../../wording.ts';
import { type Change, change } from '../change.ts';
import { requireHost } from '../hosts.ts';
import { andList, aside, line } from '../line.ts';
import { playersOf } from '../party.ts';
import { adjustPool, amountIn } from '../pools.ts';
import type { Character, Table } from '../table.ts';
import type { Person } from '../world.ts';
import { setAmount } from './condition.ts';
import { heroesFor, heroOf, requireAlive } from './hero/sheets.ts';
import { FATE, FATE_GAINED, FATE_SPENT, REFRESHES } from './pool-names.ts';

export function fateOf(table: Table, hero: { id: number }): number {
  return amountIn(table, hero, FATE);
}

/** A refresh empties the two counts, so undo cannot reach past it to mint or lose a point. */
export function moveFate(moving: Change, hero: { id: number }, amount: number): void {
  const moved = adjustPool(moving, hero, FATE, amount);
  adjustPool(moving, hero, moved < 0 ? FATE_SPENT : FATE_GAINED, Math.abs(moved));
}

export function refreshesOf(table: Table, hero: { id: number }): number {
  return amountIn(table, hero, REFRESHES);
}

export function requireFate(table: Table, hero: Character, use: FateUse, shares: number = 1): void {
  const { label, price } = FATE_USES[use];
  const has = fateOf(table, hero);
  requireAlive(table, hero);
  if (has < price * shares)
    refuse(`${hero.name} has ${count(has, 'Fate Point')}, and “${label}” costs ${price * shares}.`);
}

export function payFate(paying: Change, hero: Character, use: FateUse): void {
  requireFate(paying.table, hero, use);
  moveFate(paying, hero, -FATE_USES[use].price);
}

/** Back to half of Moxie, from below or above: extra points last only until now. */
export function refreshFate(refreshing: Change, hero: Character): void {
  setAmount(refreshing, hero, FATE, fatePointsOf(heroOf(hero)));
  for (const tally of [FATE_SPENT, FATE_GAINED]) setAmount(refreshing, hero, tally, 0);
  adjustPool(refreshing, hero, REFRESHES, 1);
}

export function awardFate(
  table: Table,
  { amount, player, reason }: { amount: number; player?: Person; reason?: string },
): void {
  requireHost(table, 'award Fate Points');
  if (amount === 0) refuse('An award of 0 changes nothing. Give a positive amount, or a negative one to take points.');
  const heroes = heroesFor(table, player);
  change(table, 'points.award', (awarding) => {
    for (const hero of heroes) moveFate(awarding, hero, amount);
    const totals = andList(heroes.map((hero) => line`${hero} has ${fateOf(table, hero)}`));
    awarding.announce(
      line`${table.me} ${amount > 0 ? 'awarded' : 'took'} ${count(Math.abs(amount), 'Fate Point')}${aside(table.said(reason))}. ${totals}.`,
    );
  });
}

export interface Purse {
  player: string;
  hero: string;
  fate: number;
  full: number;
}

export function pursesOf(table: Table): Purse[] {
  return playersOf(table).flatMap(({ member, presence, characterId }) => {
    if (characterId === null || presence === 'gone') return [];
    const hero = table.need('characters', characterId);
    return { player: member.name, hero: hero.name, fate: fateOf(table, hero), full: fatePointsOf(heroOf(hero)) };
  });
}
