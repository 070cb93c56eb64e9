import type { Combatant } from '../../../rules/retrofantasy/combat/arena.ts';
import type { Npc } from '../../../rules/retrofantasy/hero.ts';
import { isHost, requireHost } from '../../hosts.ts';
import { amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { type Trial, trialsOf } from '../check/trials.ts';
import { type Vitals, vitalsOf } from '../condition.ts';
import { fateOf } from '../fate.ts';
import { combatantOf } from '../fight/combatants.ts';
import { kitOf } from '../kit.ts';
import { USES, XP } from '../pool-names.ts';
import { advanceScene } from './advance.ts';
import { heroOf, npcOf, type Sheet } from './sheets.ts';

export interface Glance {
  sheet: Sheet;
  vitals: Vitals;
  fate: number;
  xp: number;
}

export interface HeroScene extends Glance {
  id: number;
  name: string;
  player: string;
  combatant: Combatant;
  trials: Trial[];
  /** Hero Attribute actions tried this session. */
  uses: number;
  mayAdvance: boolean;
  /** The asker may roll for it. */
  mine: boolean;
}

export interface NpcScene extends Npc {
  name: string;
  hidden: boolean;
  vitals: Vitals;
  combatant: Combatant;
}

export function glanceAt(table: Table, hero: Character): Glance {
  return {
    sheet: heroOf(hero),
    vitals: vitalsOf(table, hero),
    fate: fateOf(table, hero),
    xp: amountIn(table, hero, XP),
  };
}

export function heroScene(table: Table, hero: Character): HeroScene {
  return {
    ...glanceAt(table, hero),
    id: hero.id,
    name: hero.name,
    player: table.nameOf(hero.playerId ?? 0),
    combatant: combatantOf(table, kitOf(table), hero),
    trials: trialsOf(table, hero),
    uses: amountIn(table, hero, USES),
    mayAdvance: advanceScene(table, hero).offers.length > 0,
    mine: !hero.retired && (hero.playerId === table.myId || isHost(table)),
  };
}

export function npcScene(table: Table, npc: Character): NpcScene {
  requireHost(table, 'see an NPC’s numbers');
  return {
    ...npcOf(npc),
    name: npc.name,
    hidden: npc.hidden,
    vitals: vitalsOf(table, npc),
    combatant: combatantOf(table, kitOf(table), npc),
  };
}
