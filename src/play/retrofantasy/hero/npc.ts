import { refuse } from '../../../refusal.ts';
import type { Npc } from '../../../rules/retrofantasy/hero.ts';
import { type Change, change } from '../../change.ts';
import { addCharacter, knownCharacters, setHidden } from '../../characters.ts';
import { requireHost } from '../../hosts.ts';
import { line } from '../../line.ts';
import { exactName } from '../../names.ts';
import { readNumber, wholeNumberIn } from '../../numbers.ts';
import type { Character, Table } from '../../table.ts';
import { resizeIp, vitalsOf } from '../condition.ts';
import { kitOf } from '../kit.ts';
import { armourFrom, readEquipment, type WrittenItem, weaponFrom } from './equipment.ts';
import { isNpc, npcOf } from './sheets.ts';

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

/** Only an exact name counts, since any other makes a new NPC. */
export function npcCalled(table: Table, typed: string): Character | undefined {
  const found = exactName(typed, knownCharacters(table));
  if (found && !isNpc(found)) refuse(`${found.name} is a player’s hero, not an NPC.`);
  return found;
}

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

/** What is not given is taken from `like`, or else from an ordinary opponent. */
export function addNpc(adding: Change, name: string, values: NpcValues, like?: Character): Character {
  const { sheet, ip } = numbersFor(adding.table, like, values);
  const npc = addCharacter(adding, { player: null, name, sheet, hidden: values.hidden ?? like?.hidden });
  resizeIp(adding, npc, ip);
  return npc;
}

export function changeNpc(changing: Change, npc: Character, values: NpcValues): Character {
  const { sheet, ip } = numbersFor(changing.table, npc, values);
  resizeIp(changing, npc, ip);
  if (values.hidden !== undefined) setHidden(changing, npc, values.hidden);
  return changing.update('characters', npc.id, { sheet });
}

/** Makes an NPC, or changes the one of that name. Only hosts can read the entry. */
export function keepNpc(table: Table, name: string, values: NpcValues): Character {
  requireHost(table, 'keep NPCs');
  const known = npcCalled(table, name);
  if (known && Object.values(values).every((value) => value === undefined)) return known;
  return change(table, 'character.npc', (keeping) => {
    const npc = known ? changeNpc(keeping, known, values) : addNpc(keeping, name, values);
    keeping.audience = 'hosts';
    keeping.log(line`${table.me} ${known ? 'changed' : 'made'} the NPC ${npc}.`);
    return npc;
  });
}
