// Who is in a fight, and in what order.

import { refuse } from '../../../refusal.ts';
import { stanceSchema } from '../../../rules/retrofantasy/combat/arena.ts';
import { isUp } from '../../../rules/retrofantasy/condition.ts';
import { secondaryOf } from '../../../rules/retrofantasy/hero.ts';
import { fighterIn } from '../../../rules/turns.ts';
import { dealCard, postCard } from '../../cards/cards.ts';
import { retireCharacter } from '../../casting.ts';
import { type Change, change } from '../../change.ts';
import { isNpc, ownCharacter } from '../../characters.ts';
import { inFight, leaveFight, muster, type Roster, requireFight, requireNoFight, requireRoom } from '../../fights.ts';
import { requireHost } from '../../hosts.ts';
import { andList, aside, line } from '../../line.ts';
import type { Character, Table } from '../../table.ts';
import { conditionOf, setAmount } from '../condition.ts';
import { doorOf } from '../harm/door-state.ts';
import { type NpcValues, npcMaker } from '../hero/npc.ts';
import { heroOf, livingHeroes, npcOf, requireAlive } from '../hero/sheets.ts';
import { kitOf } from '../kit.ts';
import { UNCONSCIOUS } from '../pool-names.ts';
import { dropAttack } from './attack.ts';
import { combatantOf } from './combatants.ts';
import { lapseFleshWounds, offerFleshWounds } from './flesh-wound.ts';
import { settled } from './rounds.ts';
import { type Fight, type Fighter, fightStore, fightWith } from './state.ts';

function arrivalOf(rolling: Change, character: Character): Fighter {
  const combatant = combatantOf(rolling.table, kitOf(rolling.table), character);
  const score = isNpc(character) ? npcOf(character).initiative : secondaryOf(heroOf(character), 'Initiative');
  const { id, ip, wounds, stats } = combatant;
  return {
    id,
    done: false,
    initiative: rolling.faces(10) + score,
    agility: stats.AGI,
    extra: 0,
    stance: stanceSchema.parse(combatant),
    before: { ip, wounds },
  };
}

/** Each goes ahead of the first whom they beat, so those who have dropped to last stay behind. Anyone who comes back goes last. */
function withArrivals(joining: Change, fight: Fight, characters: Character[]): Fight {
  requireRoom(fight, characters);
  const fighters = [...fight.fighters];
  for (const character of characters) {
    const returning = fight.left?.find(({ id }) => id === character.id);
    if (returning) {
      fighters.push(returning);
      continue;
    }
    const arrival = arrivalOf(joining, character);
    const place = fighters.findIndex(
      (other) => (arrival.initiative - other.initiative || arrival.agility - other.agility) > 0,
    );
    fighters.splice(place < 0 ? fighters.length : place, 0, arrival);
  }
  const left = fight.left?.filter((fighter) => !fighters.includes(fighter)) ?? [];
  return settled(joining, { ...fight, fighters, left });
}

function joined(joining: Change, fight: Fight, character: Character): Fight {
  requireAlive(joining.table, character);
  joining.announce(line`${character} joins the fight.`);
  return withArrivals(joining, fight, [character]);
}

function without(leaving: Change, fight: Fight, { id, name }: Character): Fight {
  const leaver = fighterIn(fight, id) ?? refuse(`${name} is not in the fight.`);
  return settled(leaving, {
    ...dropAttack(leaving, fight, id),
    fighters: fight.fighters.filter((fighter) => fighter !== leaver),
    left: [...(fight.left ?? []), { ...leaver, stance: { ...leaver.stance, hold: null } }],
  });
}

/** Fallen NPCs retire with the fight, and heroes who were only knocked out come round. */
function ended(ending: Change, fight: Fight): Fight {
  const { table } = ending;
  ending.kind = 'fight.end';
  ending.announce(line`The fight${aside(fight.name)} ended in round ${fight.round}.`);
  const everyone = [...fight.fighters, ...(fight.left ?? [])];
  for (const { id } of everyone) {
    const character = table.need('characters', id);
    if (!isNpc(character)) {
      if (!doorOf(table, character)) setAmount(ending, character, UNCONSCIOUS, false);
    } else if (!isUp(conditionOf(table, character))) ending.update('characters', id, { retired: true });
  }
  offerFleshWounds(ending, everyone);
  return { ...dropAttack(ending, fight), over: true, turnId: null };
}

export function startFight(table: Table, { name }: { name?: string }): void {
  requireHost(table, 'start a fight');
  requireNoFight(table, fightStore);
  const party = livingHeroes(table);
  change(table, 'fight.start', (starting) => {
    const fight: Fight = { name: table.said(name), round: 1, fighters: [], turnId: null, attackId: null, over: false };
    lapseFleshWounds(starting);
    dealCard(starting, fightStore, withArrivals(starting, fight, party));
    starting.log(line`A fight${aside(fight.name)} began${party.length > 0 && line`, with ${andList(party)}`}.`);
  });
}

export function addFoes(table: Table, { name, count, ...values }: NpcValues & { name: string; count?: number }): void {
  requireHost(table, 'add opponents');
  inFight(table, fightStore, (adding, fight) =>
    withArrivals(adding, fight, muster(adding, fight, npcMaker, { name, count, values })),
  );
}

/** An attack that is waiting comes along, since nothing can go on without it. */
export function showFight(table: Table): void {
  const card = requireFight(table, fightStore);
  postCard(table, card);
  if (card.state.attackId !== null) postCard(table, { id: card.state.attackId });
}

export const roster: Roster<Fight> = { store: fightStore, joined, without, ended };

/** Or the tracker would go on calling on someone who has retired. */
export function retireFighter(table: Table, typed: string | undefined): void {
  if (fightWith(table, ownCharacter(table, typed, 'retire that character'))) leaveFight(table, roster, typed);
  retireCharacter(table, typed);
}
