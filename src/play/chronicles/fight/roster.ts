// Who is in a fight, and in what order.

import { refuse } from '../../../refusal.ts';
import { initiativeOf, scoreOf } from '../../../rules/chronicles/attributes.ts';
import { byInitiative, type Range, rollInitiative } from '../../../rules/chronicles/initiative.ts';
import { fighterIn } from '../../../rules/turns.ts';
import { dealCard, postCard } from '../../cards/cards.ts';
import { type Change, change } from '../../change.ts';
import { isNpc } from '../../characters.ts';
import { inFight, muster, type Roster, requireFight, requireNoFight, requireRoom } from '../../fights.ts';
import { requireHost } from '../../hosts.ts';
import { andList, aside, line } from '../../line.ts';
import type { Character, Table } from '../../table.ts';
import { type NpcValues, npcMaker } from '../character/npc.ts';
import { isDead, livingParty, npcSheetOf, sheetOf } from '../character/sheets.ts';
import { poisonsInRound } from '../harm/poison.ts';
import { type Fight, type Fighter, fightStore, isDown, settled } from './state.ts';

// Commands may not import the rules.
export { RANGES } from '../../../rules/chronicles/initiative.ts';

export interface Arrival {
  momentum?: number;
  range?: Range;
}

function withInitiative(rolling: Change, fighter: Fighter): Fighter {
  const character = rolling.table.need('characters', fighter.id);
  const attributes = isNpc(character) ? null : sheetOf(character).attributes;
  const score = attributes ? initiativeOf(attributes) : npcSheetOf(character).initiative;
  const initiative = rollInitiative(score, fighter.momentum, rolling.faces);
  return {
    ...fighter,
    initiative,
    agility: scoreOf(attributes ?? {}, 'Agility'),
    momentum: 0,
    done: false,
    direct: 'unused',
  };
}

/** Newcomers roll for the round that is on, and act in it without taking anyone's turn away. */
export function withArrivals(
  joining: Change,
  fight: Fight,
  characters: Character[],
  { momentum = 0, range = 'close' }: Arrival,
): Fight {
  requireRoom(fight, characters);
  const blank = { done: false, initiative: 0, agility: 0, direct: 'unused', upUntil: 0 } as const;
  const arrivals = characters.map(({ id }) =>
    withInitiative(joining, {
      ...blank,
      id,
      momentum,
      range,
      reactions: { round: 0, made: 0 },
      guard: { skill: null, attribute: 'Agility' },
    }),
  );
  const returning = arrivals.map(
    (one): Fighter => (fight.spent.includes(one.id) ? { ...one, done: true, direct: 'used' } : one),
  );
  return settled(joining.table, { ...fight, fighters: [...fight.fighters, ...returning].sort(byInitiative) });
}

export function nextRound(rolling: Change, fight: Fight): Fight {
  poisonsInRound(
    rolling.table,
    fight.fighters.map(({ id }) => id),
  );
  const fighters = fight.fighters.map((fighter) => withInitiative(rolling, fighter)).sort(byInitiative);
  rolling.log(line`Round ${fight.round + 1} begins.`);
  return settled(rolling.table, { ...fight, round: fight.round + 1, fighters, spent: [] });
}

export function without(leaving: Change, fight: Fight, character: Character): Fight {
  const { done, direct } = fighterIn(fight, character.id) ?? refuse(`${character.name} is not in the fight.`);
  const spent = done || direct === 'used' ? [...fight.spent, character.id] : fight.spent;
  return settled(leaving.table, { ...fight, spent, fighters: fight.fighters.filter(({ id }) => id !== character.id) });
}

/** Fallen NPCs and the numbered rank and file retire with the fight, so that lists of names stay short. */
function ended(ending: Change, fight: Fight): Fight {
  const { table } = ending;
  for (const { id } of fight.fighters) {
    const character = table.need('characters', id);
    if (isNpc(character) && (isDown(table, character) || / \d+$/.test(character.name)))
      ending.update('characters', id, { retired: true });
  }
  ending.kind = 'fight.end';
  ending.announce(line`The fight${aside(fight.name)} ended in round ${fight.round}.`);
  return { ...fight, over: true, turnId: null };
}

export function startFight(table: Table, { name, ...arrival }: Arrival & { name?: string }): void {
  requireHost(table, 'start a fight');
  requireNoFight(table, fightStore);
  const party = livingParty(table);
  change(table, 'fight.start', (starting) => {
    const fight: Fight = { name: table.said(name), round: 1, fighters: [], spent: [], turnId: null, over: false };
    dealCard(starting, fightStore, withArrivals(starting, fight, party, arrival));
    starting.log(line`A fight${aside(fight.name)} began${party.length > 0 && line`, with ${andList(party)}`}.`);
  });
}

function joined(joining: Change, fight: Fight, character: Character): Fight {
  if (isDead(joining.table, character)) refuse(`${character.name} is dead. \`/character quick\` makes someone new.`);
  joining.announce(line`${character} joins the fight.`);
  return withArrivals(joining, fight, [character], {});
}

export function addFoes(
  table: Table,
  { name, count, momentum, range, ...values }: Arrival & NpcValues & { name: string; count?: number },
): void {
  requireHost(table, 'add opponents');
  inFight(table, fightStore, (adding, fight) =>
    withArrivals(adding, fight, muster(adding, fight, npcMaker, { name, count, values }), { momentum, range }),
  );
}

export function showFight(table: Table): void {
  postCard(table, requireFight(table, fightStore));
}

export const roster: Roster<Fight> = { store: fightStore, joined, without, ended };
