import { refuse } from '../../refusal.ts';
import { count } from '../../wording.ts';
import { type Change, change } from '../change.ts';
import { requireHost } from '../hosts.ts';
import { andList, aside, type Line, line, type Said } from '../line.ts';
import { partyOf, playersOf, requirePlayer } from '../party.ts';
import { adjustPool, amountIn, poolOf, setPool } from '../pools.ts';
import type { Presence } from '../seats.ts';
import type { Member, Table } from '../table.ts';
import type { Person } from '../world.ts';
import { POINTS } from './pool-names.ts';

export interface Purse {
  name: string;
  points: number;
  cap: number;
  presence: Presence;
}

export function pointsOf(table: Table, member: { id: number }): number {
  return amountIn(table, member, POINTS);
}

/** The party's points, and what the asker would start with if they have yet to join. */
export function pursesOf(table: Table): Purse[] {
  const { pointCap: cap, startingPoints, newcomers } = table.settings;
  const players = playersOf(table);
  const purses = players
    .filter(({ presence }) => presence !== 'gone')
    .map(({ member, presence }) => ({ name: member.name, points: pointsOf(table, member), cap, presence }));
  if (!newcomers || players.some(({ member }) => member.id === table.myId)) return purses;
  return [...purses, { name: table.asker.user.name, points: Math.min(startingPoints, cap), cap, presence: 'in' }];
}

/** `what` completes "… costs 2". */
export function payPoints(paying: Change, member: Member, cost: number, what: string): void {
  const { table } = paying;
  requirePlayer(table, member);
  const has = pointsOf(table, member);
  if (has < cost) {
    const holder = member.id === table.myId ? 'You have' : `${member.name} has`;
    refuse(`${holder} ${count(has, 'point')}; ${what} costs ${cost}. Another player can help with \`/points give\`.`);
  }
  adjustPool(paying, member, POINTS, -cost);
}

/** Hands back points that bought nothing, even past the cap: they were the player's all along. */
export function refundPoints(refunding: Change, member: { id: number }, amount: number): void {
  setPool(refunding, member, POINTS, { value: pointsOf(refunding.table, member) + amount });
}

/** Moves as much as fits. The cap is read afresh, since undoing a setting cannot reach those who joined under it. */
function fill(filling: Change, member: Member, amount: number): number {
  setPool(filling, member, POINTS, { max: filling.table.settings.pointCap });
  return adjustPool(filling, member, POINTS, amount);
}

/** Gives or takes points, and says where that leaves the player. */
function addPoints(awarding: Change, member: Member, amount: number): Line {
  const left = Math.abs(amount - fill(awarding, member, amount));
  const pool = poolOf(awarding.table, member, POINTS);
  const why = amount > 0 ? `${left} did not fit: pools stop at ${pool?.max}` : `${left} could not be taken`;
  return line`${member} has ${pool?.value ?? 0}${left > 0 && ` (${why})`}`;
}

/** To one player, or without one to the whole party. */
export function award(awarding: Change, amount: number, player: Member | null, reason: Said | null): void {
  const { table } = awarding;
  if (amount === 0) refuse('An award of 0 changes nothing. Give a positive amount, or a negative one to take points.');
  if (player) requirePlayer(table, player);
  const members = player ? [player] : partyOf(table).map(({ member }) => member);
  if (members.length === 0) refuse('Nobody is in the party yet. Name a player, or wait until they have rolled.');

  const results = members.map((member) => addPoints(awarding, member, amount));
  const points = count(Math.abs(amount), 'point');
  const whom = player ?? 'each of the party';
  const deed = amount > 0 ? line`awarded ${points} to ${whom}` : line`took ${points} from ${whom}`;
  awarding.announce(line`${table.me} ${deed}${aside(reason)}. ${andList(results)}.`);
}

export function awardPoints(
  table: Table,
  { amount, player, reason }: { amount: number; player?: Person; reason?: string },
): void {
  requireHost(table, 'award points');
  change(table, 'points.award', (awarding) =>
    award(awarding, amount, player ? table.member(player) : null, table.said(reason)),
  );
}

/** What does not fit in the other pool stays with the giver. */
export function givePoints(table: Table, giver: Member, person: Person, amount: number): void {
  const taker = table.member(person);
  if (taker.id === giver.id) refuse('Those points are already in that pool. Name another player.');
  change(table, 'points.give', (giving) => {
    payPoints(giving, giver, amount, 'that gift');
    requirePlayer(table, taker);
    const given = fill(giving, taker, amount);
    const cap = table.settings.pointCap;
    if (given === 0) refuse(`${taker.name} has no room: pools stop at ${cap}. Nothing was given.`);
    refundPoints(giving, giver, amount - given);

    const rest =
      given < amount && line` (${amount - given} did not fit and stayed with ${giver}: pools stop at ${cap})`;
    giving.announce(line`${giver} gave ${count(given, 'point')} to ${taker}${rest}.`);
    giving.log(line`${giver} has ${pointsOf(table, giver)} and ${taker} has ${pointsOf(table, taker)}.`);
  });
}

/** Follows a change of the cap. Anyone above it keeps what they have. */
export function recapPools(changing: Change): void {
  const { table } = changing;
  for (const { member } of playersOf(table)) setPool(changing, member, POINTS, { max: table.settings.pointCap });
}
