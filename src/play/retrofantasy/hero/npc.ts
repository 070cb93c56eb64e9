import type { Npc } from '../../../rules/retrofantasy/hero.ts';
import type { Change } from '../../change.ts';
import { addCharacter, setHidden } from '../../characters.ts';
import type { NpcMaker } from '../../npcs.ts';
import { modelFor } from '../../npcs.ts';
import { readNumber, wholeNumberIn } from '../../numbers.ts';
import type { Character, Table } from '../../table.ts';
import { resizeIp, vitalsOf } from '../condition.ts';
import { setStance } from '../fight/rounds.ts';
import { kitOf } from '../kit.ts';
import { armourFrom, readEquipment, type WrittenItem, weaponFrom } from './equipment.ts';
import { npcOf } from './sheets.ts';

export interface NpcValues {
  skill?: number;
  defence?: number;
  ip?: number;
  weapon?: string;
  armour?: string;
  stats?: number;
  initiative?: number;
  hidden?: boolean;
}

/** An ordinary opponent, by our own measure. */
const USUAL: Npc & { ip: number } = {
  skill: 5,
  defence: 5,
  ip: 40,
  initiative: 10,
  stats: 10,
  armour: null,
  weapon: { name: 'Sword', kind: 'One-handed', value: 6, skill: null, missile: false },
};

/** "Sword", "Claws 4" or just "4". */
function itemIn(typed: string, usually: string): WrittenItem {
  const [, name = typed, number] = typed.match(/^(.*?)\s*(\S+)$/) ?? [];
  return number !== undefined && wholeNumberIn(number) !== null
    ? { name: name || usually, value: readNumber(number, usually, 0, 99) }
    : { name: typed };
}

function numbersFor(table: Table, like: Character | undefined, values: NpcValues): { sheet: Npc; ip: number } {
  const base = like ? { ...npcOf(like), ip: vitalsOf(table, like).max } : USUAL;
  const {
    skill = base.skill,
    defence = base.defence,
    stats = base.stats,
    initiative = base.initiative,
    ip = base.ip,
    weapon,
    armour,
  } = values;
  const kit = kitOf(table);
  const wielded =
    weapon &&
    ((weapon.includes('(') && readEquipment(kit, [weapon]).weapons[0]) || weaponFrom(kit, itemIn(weapon, 'Weapon')));
  const worn =
    armour === undefined ? base.armour : /^none$/i.test(armour) ? null : armourFrom(kit, itemIn(armour, 'Armour'));
  return { sheet: { skill, defence, stats, initiative, weapon: wielded || base.weapon, armour: worn }, ip };
}

function addNpc(
  adding: Change,
  name: string,
  values: NpcValues,
  like: Character | undefined = modelFor(adding.table, name),
): Character {
  const { sheet, ip } = numbersFor(adding.table, like, values);
  const npc = addCharacter(adding, { player: null, name, sheet, hidden: values.hidden ?? like?.hidden });
  resizeIp(adding, npc, ip);
  return npc;
}

function changeNpc(changing: Change, npc: Character, values: NpcValues): Character {
  const { sheet, ip } = numbersFor(changing.table, npc, values);
  resizeIp(changing, npc, ip);
  if (values.hidden !== undefined) setHidden(changing, npc, values.hidden);
  const changed = changing.update('characters', npc.id, { sheet });
  setStance(changing, changed, {});
  return changed;
}

export const npcMaker: NpcMaker<NpcValues> = {
  add: addNpc,
  alter: changeNpc,
  hasNumbers: ({ skill, defence, ip, weapon, armour, stats }) =>
    (skill ?? defence ?? ip ?? weapon ?? armour ?? stats) !== undefined,
  firstNumber: 'a skill',
};
