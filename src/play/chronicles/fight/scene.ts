import { formatCode } from '../../../rules/chronicles/code.ts';
import { type Gauge, type Shape, shapeOf } from '../../../rules/chronicles/harm.ts';
import { isNpc } from '../../characters.ts';
import { isHost } from '../../hosts.ts';
import type { Table } from '../../table.ts';
import { gaugeOf, isDead, npcSheetOf } from '../character/sheets.ts';
import { type Options, optionsOf } from '../check/options.ts';
import { HEALTH } from '../pool-names.ts';
import { type Fight, type Fighter, isDown, reactionsMade } from './state.ts';

export interface FighterScene extends Pick<Fighter, 'id' | 'done' | 'initiative' | 'momentum' | 'range' | 'direct'> {
  name: string;
  npc: boolean;
  shape: Shape | 'dead' | 'kept up';
  /** Null for an NPC, whose numbers players do not see. */
  health: Gauge | null;
  reactions: number;
}

export interface FightScene extends Pick<Fight, 'round' | 'turnId' | 'over'> {
  name: string | null;
  /** Without the hidden. */
  fighters: FighterScene[];
  /** For the form of whoever may act now. */
  options: Options[];
  /** Empty unless a host is asking, and never shown on the tracker itself. */
  npcNumbers: { id: number; name: string; hidden: boolean; health: Gauge; difficulty: number; damage: string }[];
}

export function fightScene(table: Table, fight: Fight): FightScene {
  const { round, turnId } = fight;
  const all = fight.fighters
    .map((fighter) => ({ fighter, character: table.need('characters', fighter.id) }))
    .filter(({ character }) => !character.struck);
  const fighters = all
    .filter(({ character }) => !character.hidden)
    .map(({ fighter, character }): FighterScene => {
      const health = gaugeOf(table, character, HEALTH);
      const down = isDown(table, character) && (fighter.upUntil >= round ? 'kept up' : 'out');
      return {
        ...fighter,
        name: character.name,
        npc: isNpc(character),
        shape: isDead(table, character) ? 'dead' : down || shapeOf(health),
        health: isNpc(character) ? null : health,
        reactions: reactionsMade(fighter, round),
      };
    });
  const acting = all.filter(
    ({ fighter, character }) => !isNpc(character) && (fighter.id === turnId || fighter.direct === 'held'),
  );
  const npcs = isHost(table) ? all.filter(({ character }) => isNpc(character)) : [];
  return {
    ...fight,
    name: fight.name?.said ?? null,
    fighters,
    options: acting.map(({ character }) => optionsOf(table, character)),
    npcNumbers: npcs.map(({ character }) => {
      const { difficulty, damage } = npcSheetOf(character);
      return {
        id: character.id,
        name: character.name,
        hidden: character.hidden,
        health: gaugeOf(table, character, HEALTH),
        difficulty,
        damage: formatCode(damage),
      };
    }),
  };
}
