import { initiativeOf, scoreOf } from '../../../rules/chronicles/attributes.ts';
import type { Gauge } from '../../../rules/chronicles/harm.ts';
import { type NextRank, type Rank, rankAfter } from '../../../rules/chronicles/ranks.ts';
import type { NpcSheet, Sheet, Trait } from '../../../rules/chronicles/sheet.ts';
import { capitalised } from '../../../wording.ts';
import { openCards } from '../../cards/cards.ts';
import { isHost, requireHost } from '../../hosts.ts';
import { foldName } from '../../names.ts';
import { amountIn } from '../../pools.ts';
import type { Character, Member, Table } from '../../table.ts';
import { poisonStore } from '../harm/states.ts';
import { pointsOf } from '../points.ts';
import { CHEATED_DEATH, HEALTH, PSYCHE, SANITY_LOST } from '../pool-names.ts';
import { talliesOf } from './paper.ts';
import { attributeNames, energyOf, gaugeOf, isDead, npcSheetOf, sheetOf, traitCalled } from './sheets.ts';

/** A skill on its way to the next rank. One that is not on the sheet yet has no `trait`. */
export interface Progress {
  name: string;
  rank: Rank | null;
  trait?: Trait;
  marks: number;
  next: NextRank | null;
}

export interface Vitals {
  health: Gauge;
  psyche: Gauge;
  /** Only where abilities draw on it. */
  energy: Gauge | null;
  inHits: boolean;
  conditions: string[];
}

export interface SheetScene extends Pick<Sheet, 'race' | 'openSlots' | 'disadvantages' | 'equipment'> {
  id: number;
  name: string;
  player: string;
  points: number;
  attributes: { name: string; score: number }[];
  initiative: number;
  vitals: Vitals;
  skills: Progress[];
  /** The asker may roll for it. */
  mine: boolean;
}

export interface NpcScene extends NpcSheet {
  name: string;
  health: Gauge;
  hidden: boolean;
}

export function progressOf(table: Table, character: Character): Progress[] {
  const sheet = sheetOf(character);
  const tallies = new Map(Object.entries(talliesOf(table, character)));
  const known = sheet.traits.map((trait) => ({
    name: trait.name,
    rank: trait.rank,
    trait,
    marks: tallies.get(foldName(trait.name)) ?? 0,
    next: rankAfter(trait.rank),
  }));
  const learning = [...tallies].filter(([name]) => !traitCalled(sheet, name));
  return [
    ...known,
    ...learning.map(([name, marks]) => ({ name: capitalised(name), rank: null, marks, next: rankAfter(null) })),
  ];
}

export function vitalsOf(table: Table, character: Character): Vitals {
  const lost = amountIn(table, character, SANITY_LOST);
  const conditions = [
    isDead(table, character) && 'dead',
    character.retired && 'retired',
    openCards(table, poisonStore).some(({ state }) => state.characterId === character.id) && 'poisoned',
    lost > 0 && `${lost} Psyche lost until treated`,
    amountIn(table, character, CHEATED_DEATH) > 0 && 'has cheated death',
  ];
  return {
    health: gaugeOf(table, character, HEALTH),
    psyche: gaugeOf(table, character, PSYCHE),
    energy: table.settings.costPool === 'energy' ? energyOf(table, character) : null,
    inHits: table.settings.damage === 'hits',
    conditions: conditions.filter((condition) => condition !== false),
  };
}

export function sheetScene(table: Table, character: Character): SheetScene {
  const sheet = sheetOf(character);
  const player = { id: character.playerId ?? 0 };
  return {
    ...sheet,
    id: character.id,
    name: character.name,
    player: table.nameOf(player.id),
    points: pointsOf(table, player),
    attributes: attributeNames(table).map((name) => ({ name, score: scoreOf(sheet.attributes, name) })),
    initiative: initiativeOf(sheet.attributes),
    vitals: vitalsOf(table, character),
    skills: progressOf(table, character),
    mine: !character.retired && (player.id === table.myId || isHost(table)),
  };
}

export function npcScene(table: Table, npc: Character): NpcScene {
  requireHost(table, 'see an NPC’s numbers');
  return { ...npcSheetOf(npc), name: npc.name, health: gaugeOf(table, npc, HEALTH), hidden: npc.hidden };
}

export interface Glance {
  points: number;
  cap: number;
  vitals: Vitals | null;
  tallies: Progress[];
}

export function glanceAt(table: Table, member: Member, character: Character | undefined): Glance {
  return {
    points: pointsOf(table, member),
    cap: table.settings.pointCap,
    vitals: character ? vitalsOf(table, character) : null,
    tallies: character ? progressOf(table, character).filter(({ marks }) => marks > 0) : [],
  };
}
