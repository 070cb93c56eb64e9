import { barToAttack, deedsOf, usualArm } from '../../../rules/retrofantasy/combat/actions.ts';
import { type Arena, type Combatant, fighterOf, holderOf } from '../../../rules/retrofantasy/combat/arena.ts';
import { MOVES, movesOf } from '../../../rules/retrofantasy/combat/grapple.ts';
import { handsOf, usableArms } from '../../../rules/retrofantasy/combat/limbs.ts';
import { isUp } from '../../../rules/retrofantasy/condition.ts';
import type { Location } from '../../../rules/retrofantasy/kit.ts';
import { count } from '../../../wording.ts';
import { isHost } from '../../hosts.ts';
import type { Table } from '../../table.ts';
import { type Vitals, vitalsOf } from '../condition.ts';
import { doorOf } from '../harm/door-state.ts';
import { arenaOf } from './combatants.ts';
import type { Fight, Fighter } from './state.ts';

export interface FighterScene extends Pick<Fighter, 'id' | 'done' | 'initiative'> {
  name: string;
  npc: boolean;
  /** The tracker shows an NPC's only in words. */
  vitals: Vitals;
  marks: string[];
}

export interface TurnScene {
  /** Null while they cannot attack. */
  weapon: string | null;
  weapons: string[];
  mayGrapple: boolean;
  targets: { id: number; name: string }[];
  deeds: { key: string; label: string }[];
}

export interface FightScene extends Pick<Fight, 'round' | 'turnId' | 'over'> {
  name: string | null;
  /** Without the hidden. */
  fighters: FighterScene[];
  attackWaits: boolean;
  turn: TurnScene | null;
  locations: Location[];
  isHost: boolean;
  /** Empty unless a host is asking, and never shown on the tracker itself. */
  npcs: (Combatant & { name: string; max: number })[];
}

function marksOf(table: Table, arena: Arena, fighter: Combatant, { extra }: Fighter): string[] {
  const { prone, stunned, panic, fullDefence, offGuard, advantage, hold, dropped } = fighter;
  const holder = holderOf(arena, fighter);
  if (!isUp(fighter)) return doorOf(table, fighter) ? ['at Death’s Door'] : [];
  return [
    prone && 'prone',
    stunned > 0 && 'stunned',
    panic > 0 && `no actions for ${count(panic, 'round')}`,
    fullDefence && 'full defence',
    offGuard > 0 && 'base dodge only',
    advantage && 'advantage',
    hold !== null && `${hold.pin > 0 ? `pinning (+${hold.pin})` : 'holding'} ${table.nameOf(hold.foeId)}`,
    holder !== undefined && 'held',
    dropped.length > 0 && `dropped ${dropped.join(', ')}`,
    extra > 0 && count(extra, 'extra action'),
  ].filter((mark) => mark !== false);
}

/** The other side comes first among the targets, and the fallen last. */
function turnOf(table: Table, arena: Arena, actor: Combatant): TurnScene {
  const rank = (one: Combatant): number => (isUp(one) ? 0 : 2) + Number(one.hero === actor.hero);
  const targets = arena.fighters
    .filter((one) => one !== actor && !one.dead && !one.hidden && (one.hero || isUp(one)))
    .sort((one, other) => rank(one) - rank(other));
  const usable = [...usableArms(arena, actor), actor.unarmed]
    .filter((arm) => !barToAttack(arena, actor, arm))
    .map(({ name }) => name);
  const moves = actor.hold
    ? movesOf(actor, fighterOf(arena, actor.hold.foeId)).map((key) => ({ key, label: `Hold: ${MOVES[key]}` }))
    : [];
  return {
    weapon: actor.hidden ? 'weapon' : usable.includes(usualArm(arena, actor).name) ? usualArm(arena, actor).name : null,
    weapons: usable,
    mayGrapple: handsOf(arena, actor) > 0,
    targets: targets.map(({ id }) => ({ id, name: table.nameOf(id) })),
    deeds: actor.hidden ? [] : [...moves, ...deedsOf(arena, actor).map(({ key, label }) => ({ key, label }))],
  };
}

export function fightScene(table: Table, fight: Fight): FightScene {
  const arena = arenaOf(table, fight);
  const present = fight.fighters
    .filter(({ id }) => !table.need('characters', id).struck)
    .map((fighter) => ({ fighter, combatant: fighterOf(arena, fighter.id) }));
  const hosting = isHost(table);
  return {
    ...fight,
    name: fight.name?.said ?? null,
    fighters: present
      .filter(({ combatant }) => !combatant.hidden)
      .map(({ fighter, combatant }) => ({
        ...fighter,
        name: table.nameOf(fighter.id),
        npc: !combatant.hero,
        vitals: vitalsOf(table, fighter),
        marks: fight.over ? [] : marksOf(table, arena, combatant, fighter),
      })),
    attackWaits: fight.attackId !== null,
    turn:
      fight.turnId === null || fight.attackId !== null ? null : turnOf(table, arena, fighterOf(arena, fight.turnId)),
    locations: arena.kit.locations,
    isHost: hosting,
    npcs: present.flatMap(({ combatant }) =>
      hosting && !combatant.hero
        ? { ...combatant, name: table.nameOf(combatant.id), max: vitalsOf(table, combatant).max }
        : [],
    ),
  };
}
