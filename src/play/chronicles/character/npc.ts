import { parseCode, type RollCode } from '../../../rules/chronicles/code.ts';
import { DIFFICULTIES } from '../../../rules/chronicles/difficulty.ts';
import type { NpcSheet } from '../../../rules/chronicles/sheet.ts';
import type { Change } from '../../change.ts';
import { addCharacter, setHidden } from '../../characters.ts';
import type { NpcMaker } from '../../npcs.ts';
import type { Character, Table } from '../../table.ts';
import { readTarget } from '../../targets.ts';
import { refreshFight } from '../fight/state.ts';
import { damageText } from '../harm/amounts.ts';
import { HEALTH } from '../pool-names.ts';
import { resizePool } from './paper.ts';
import { gaugeOf, npcSheetOf } from './sheets.ts';

export interface NpcValues {
  difficulty?: string;
  damage?: string;
  health?: number;
  initiative?: number;
  hidden?: boolean;
}

/** An ordinary opponent, by our own measure. */
const USUAL: NpcSheet & { health: number } = {
  difficulty: DIFFICULTIES.average,
  damage: { rolled: 2, kept: 1, modifier: 0 },
  initiative: 0,
  health: 12,
};

function numbersFor(table: Table, like: Character | undefined, values: NpcValues): { sheet: NpcSheet; health: number } {
  const base = like ? { ...npcSheetOf(like), health: gaugeOf(table, like, HEALTH).max } : USUAL;
  const damage: RollCode = values.damage ? parseCode(damageText(values.damage)) : base.damage;
  const sheet = {
    difficulty: readTarget(table, values.difficulty) ?? base.difficulty,
    damage,
    initiative: values.initiative ?? base.initiative,
  };
  return { sheet, health: values.health ?? base.health };
}

function addNpc(adding: Change, name: string, values: NpcValues, like?: Character): Character {
  const { sheet, health } = numbersFor(adding.table, like, values);
  const npc = addCharacter(adding, { player: null, name, sheet, hidden: values.hidden ?? like?.hidden });
  resizePool(adding, npc, HEALTH, health);
  return npc;
}

function changeNpc(changing: Change, npc: Character, values: NpcValues): Character {
  const { sheet, health } = numbersFor(changing.table, npc, values);
  resizePool(changing, npc, HEALTH, health);
  if (values.hidden !== undefined) setHidden(changing, npc, values.hidden);
  refreshFight(changing, npc.id);
  return changing.update('characters', npc.id, { sheet });
}

export const npcMaker: NpcMaker<NpcValues> = {
  add: addNpc,
  alter: changeNpc,
  hasNumbers: ({ difficulty, damage, health }) => Boolean(difficulty || damage || health),
  firstNumber: 'a difficulty',
};
