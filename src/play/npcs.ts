// Keeping NPCs and finding them by name, in either game.
import { refuse } from '../refusal.ts';
import { type Change, change } from './change.ts';
import { charactersEver, isNpc, knownCharacters } from './characters.ts';
import { requireHost } from './hosts.ts';
import { line } from './line.ts';
import { exactName, nearestTo } from './names.ts';
import type { Character, Table } from './table.ts';

/** How a game makes its NPCs from a command's options. */
export interface NpcMaker<Values> {
  /** What is not given is taken from `like`, or else from an ordinary opponent. */
  add(change: Change, name: string, values: Values, like?: Character): Character;
  alter(change: Change, npc: Character, values: Values): Character;
  hasNumbers(values: Values): boolean;
  /** Completes "For a new one, give it …". */
  firstNumber: string;
}

/** Only an exact name counts, since any other makes a new NPC. */
export function npcCalled(table: Table, typed: string): Character | undefined {
  const found = exactName(typed, knownCharacters(table));
  if (found && !isNpc(found)) refuse(`${found.name} is a player’s character, not an NPC.`);
  return found;
}

function newestNpcs(table: Table): Character[] {
  return charactersEver(table).filter(isNpc).reverse();
}

/** Autocomplete sends an id, or when pasted a label, and that NPC may have fallen since. Neither is a new name. */
export function npcNameIn(table: Table, typed: string): string {
  return exactName(typed, newestNpcs(table))?.name ?? typed.replace(/ \(NPC\)$/i, '');
}

/** A new NPC takes after a fallen one of its name, or the first of a numbered band. */
export function modelFor(table: Table, name: string): Character | undefined {
  const npcs = newestNpcs(table);
  return exactName(name, npcs) ?? exactName(`${name} 1`, npcs);
}

/** Without numbers of its own, a near name is taken for a typo. */
export function requireNoTypo<Values>(table: Table, maker: NpcMaker<Values>, name: string, values: Values): void {
  const kept = newestNpcs(table).filter(({ retired }) => !retired);
  const near = !maker.hasNumbers(values) && nearestTo(name, kept);
  if (near)
    refuse(`There is no NPC called “${name}”. Did you mean ${near.name}? For a new one, give it ${maker.firstNumber}.`);
}

/** Makes an NPC, or changes the one of that name. Only hosts can read the entry. */
export function keepNpc<Values extends object>(
  table: Table,
  maker: NpcMaker<Values>,
  typed: string,
  values: Values,
): Character {
  requireHost(table, 'keep NPCs');
  const name = npcNameIn(table, typed);
  const known = npcCalled(table, name);
  if (known && Object.values(values).every((value) => value === undefined)) return known;
  const model = known ?? modelFor(table, name);
  if (!model) requireNoTypo(table, maker, name, values);
  return change(table, 'character.npc', (keeping) => {
    const npc = known ? maker.alter(keeping, known, values) : maker.add(keeping, name, values, model);
    keeping.audience = 'hosts';
    keeping.log(line`${table.me} ${known ? 'changed' : 'made'} the NPC ${npc}.`);
    return npc;
  });
}
