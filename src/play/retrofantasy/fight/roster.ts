// Who is in a fight, and in what order.
import { refuse } from '../../../refusal.ts';
import { stanceSchema } from '../../../rules/retrofantasy/combat/arena.ts';
import { isUp } from '../../../rules/retrofantasy/condition.ts';
import { secondaryOf } from '../../../rules/retrofantasy/hero.ts';
import { fighterIn } from '../../../rules/turns.ts';
import { dealCard, postCard, updateCard } from '../../cards/cards.ts';
import { type Change, change } from '../../change.ts';
import { ownCharacter } from '../../characters.ts';
import { numberedNames, requireFight, requireNoFight, requireRoom } from '../../fights.ts';
import { requireHost } from '../../hosts.ts';
import { andList, aside, line } from '../../line.ts';
import type { Character, Table } from '../../table.ts';
import { conditionOf, setAmount } from '../condition.ts';
import { doorOf } from '../harm/door-state.ts';
import { addNpc, changeNpc, type NpcValues, npcCalled } from '../hero/npc.ts';
import { heroOf, isNpc, livingHeroes, npcOf, requireAlive } from '../hero/sheets.ts';
import { kitOf } from '../kit.ts';
import { UNCONSCIOUS } from '../pool-names.ts';
import { dropAttack } from './attack.ts';
import { combatantOf } from './combatants.ts';
import { lapseFleshWounds, offerFleshWounds } from './flesh-wound.ts';
import { settled } from './rounds.ts';
import { type Fight, type Fighter, fightStore } from './state.ts';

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

/** Each goes ahead of the first whom they beat, so those who have dropped to last stay behind. */
function withArrivals(joining: Change, fight: Fight, characters: Character[]): Fight {
  requireRoom(fight, characters);
  const fighters = [...fight.fighters];
  for (const character of characters) {
    const arrival = arrivalOf(joining, character);
    const place = fighters.findIndex(
      (other) => (arrival.initiative - other.initiative || arrival.agility - other.agility) > 0,
    );
    fighters.splice(place < 0 ? fighters.length : place, 0, arrival);
  }
  return settled(joining, { ...fight, fighters });
}

export function joined(joining: Change, fight: Fight, character: Character): Fight {
  requireAlive(joining.table, character);
  joining.announce(line`${character} joins the fight.`);
  return withArrivals(joining, fight, [character]);
}

/** Fallen NPCs retire with the fight, and heroes who were only knocked out come round. */
export function ended(ending: Change, fight: Fight): Fight {
  const { table } = ending;
  ending.kind = 'fight.end';
  ending.announce(line`The fight${aside(fight.name)} ended in round ${fight.round}.`);
  for (const { id } of fight.fighters) {
    const character = table.need('characters', id);
    if (!isNpc(character)) {
      if (!doorOf(table, character)) setAmount(ending, character, UNCONSCIOUS, false);
    } else if (!isUp(conditionOf(table, character))) ending.update('characters', id, { retired: true });
  }
  offerFleshWounds(ending, fight);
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

/** For a command that changes the fight, rather than one of the tracker's own buttons. */
export function inFight(table: Table, step: (change: Change, fight: Fight) => Fight): void {
  const card = requireFight(table, fightStore);
  change(table, 'fight', (fighting) => {
    fighting.cardId = card.id;
    updateCard(fighting, fightStore, card, step(fighting, card.state));
  });
}

export function joinFight(table: Table, typed: string | undefined): void {
  const character = ownCharacter(table, typed, 'bring that character into the fight');
  inFight(table, (joining, fight) => joined(joining, fight, character));
}

export function leaveFight(table: Table, typed: string | undefined): void {
  const character = ownCharacter(table, typed, 'take that character out of the fight');
  inFight(table, (leaving, fight) => {
    if (!fighterIn(fight, character.id)) refuse(`${character.name} is not in the fight.`);
    leaving.announce(line`${character} leaves the fight.`);
    return settled(leaving, {
      ...dropAttack(leaving, fight, character.id),
      fighters: fight.fighters.filter(({ id }) => id !== character.id),
    });
  });
}

/** One NPC by name, kept or new, or several like it. */
export function addFoes(
  table: Table,
  { name, count = 1, ...values }: NpcValues & { name: string; count?: number },
): void {
  requireHost(table, 'add opponents');
  const kept = npcCalled(table, name);
  inFight(table, (adding, fight) => {
    const isItself = count === 1 && !(kept && fighterIn(fight, kept.id));
    const names = isItself ? [name] : numberedNames(table, kept?.name ?? name, count);
    const npcs =
      isItself && kept ? [changeNpc(adding, kept, values)] : names.map((one) => addNpc(adding, one, values, kept));
    adding.announce(line`${andList(npcs)} ${npcs.length === 1 ? 'joins' : 'join'} the fight.`);
    return withArrivals(adding, fight, npcs);
  });
}

/** An attack that is waiting comes along, since nothing can go on without it. */
export function showFight(table: Table): void {
  const card = requireFight(table, fightStore);
  postCard(table, card);
  if (card.state.attackId !== null) postCard(table, { id: card.state.attackId });
}

export function endFight(table: Table): void {
  requireHost(table, 'end the fight');
  inFight(table, ended);
}
