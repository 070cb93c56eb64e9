import { refuse } from '../../../refusal.ts';
import { parseCode, type RollCode } from '../../../rules/chronicles/code.ts';
import { DIFFICULTIES } from '../../../rules/chronicles/difficulty.ts';
import type { NpcSheet } from '../../../rules/chronicles/sheet.ts';
import { type Change, change } from '../../change.ts';
import { addCharacter, knownCharacters, setHidden } from '../../characters.ts';
import { requireHost } from '../../hosts.ts';
import { line } from '../../line.ts';
import { exactName, nearestTo } from '../../names.ts';
import type { Character, Table } from '../../table.ts';
import { readTarget } from '../../targets.ts';
import { refreshFight } from '../fight/state.ts';
import { damageText } from '../harm/amounts.ts';
import { HEALTH } from '../pool-names.ts';
import { resizePool } from './paper.ts';
import { gaugeOf, isNpc, npcSheetOf } from './sheets.ts';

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

/** Only an exact name counts, since any other makes a new NPC. */
export function npcCalled(table: Table, typed: string): Character | undefined {
  const found = exactName(typed, knownCharacters(table));
  if (found && !isNpc(found)) refuse(`${found.name} is a player’s character, not an NPC.`);
  return found;
}

/** A new NPC takes after a fallen one of its name. Without numbers of its own, a near name is taken for a typo. */
export function modelFor(table: Table, name: string, values: NpcValues): Character | undefined {
  const npcs = knownCharacters(table, { retired: true }).filter(isNpc).reverse();
  const model = exactName(name, npcs) ?? exactName(`${name} 1`, npcs);
  const near =
    !model && !values.difficulty && !values.damage && !values.health
      ? nearestTo(
          name,
          npcs.filter(({ retired }) => !retired),
        )
      : undefined;
  if (near) refuse(`There is no NPC called “${name}”. Did you mean ${near.name}? For a new one, give it a difficulty.`);
  return model;
}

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

/** What is not given is taken from `like`, or else from an ordinary opponent. */
export function addNpc(adding: Change, name: string, values: NpcValues, like?: Character): Character {
  const { sheet, health } = numbersFor(adding.table, like, values);
  const npc = addCharacter(adding, { player: null, name, sheet, hidden: values.hidden ?? like?.hidden });
  resizePool(adding, npc, HEALTH, health);
  return npc;
}

export function changeNpc(changing: Change, npc: Character, values: NpcValues): Character {
  const { sheet, health } = numbersFor(changing.table, npc, values);
  resizePool(changing, npc, HEALTH, health);
  if (values.hidden !== undefined) setHidden(changing, npc, values.hidden);
  refreshFight(changing, npc.id);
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
