import { refuse } from '../../../refusal.ts';
import { ATTRIBUTE_ALIASES, ATTRIBUTES } from '../../../rules/chronicles/attributes.ts';
import { STYLE_SLOTS } from '../../../rules/chronicles/creation.ts';
import type { Gauge } from '../../../rules/chronicles/harm.ts';
import type { Rank } from '../../../rules/chronicles/ranks.ts';
import { type NpcSheet, npcSheetSchema, type Sheet, sheetSchema, type Trait } from '../../../rules/chronicles/sheet.ts';
import type { Change } from '../../change.ts';
import { isNpc } from '../../characters.ts';
import { partyCharacters } from '../../fights.ts';
import { foldName, type Named, resolveName } from '../../names.ts';
import { amountIn, poolOf } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { DEAD, ENERGY_SPENT, HEALTH, PSYCHE, SANITY_LOST, type Vital } from '../pool-names.ts';
import { readRank } from './rank-text.ts';

export function sheetOf(character: Character): Sheet {
  if (isNpc(character))
    refuse(
      `${character.name} is an NPC, and has no sheet of skills. It rolls dice, such as 2K1+1, and \`/gh npc\` has its numbers.`,
    );
  return sheetSchema.parse(character.sheet);
}

export function npcSheetOf(npc: Character): NpcSheet {
  return npcSheetSchema.parse(npc.sheet);
}

/** The sheet of whoever rolls, if that is a player's character. */
export function sheetNumbered(table: Table, id: number): Sheet | null {
  const character = table.get('characters', id);
  return character && !isNpc(character) ? sheetOf(character) : null;
}

export function editSheet(editing: Change, id: number, edit: (sheet: Sheet) => Partial<Sheet>): void {
  const sheet = sheetOf(editing.table.need('characters', id));
  editing.update('characters', id, { sheet: { ...sheet, ...edit(sheet) } });
}

export function traitCalled(sheet: Sheet | null, name: string): Trait | undefined {
  return sheet?.traits.find((trait) => foldName(trait.name) === foldName(name));
}

export function attributeNames({ settings: { extraAttributes } }: Table): string[] {
  return [...ATTRIBUTES, ...(extraAttributes === 'none' ? [] : extraAttributes.split(', '))];
}

export function namedAttributes(table: Table): Named[] {
  return attributeNames(table).map((name) => ({ name, aliases: ATTRIBUTE_ALIASES[name] }));
}

export function attributeNamed(table: Table, typed: string): string {
  return resolveName(typed, namedAttributes(table), 'attribute').name;
}

export function startingSlots({ settings: { slots, style } }: Table): Rank[] {
  return slots === 'book' ? STYLE_SLOTS[style] : slots.split(', ').map(readRank);
}

export function gaugeOf(table: Table, character: { id: number }, vital: Vital): Gauge {
  const pool = poolOf(table, character, vital);
  return { value: pool?.value ?? 0, max: pool?.max ?? 0 };
}

export function isDead(table: Table, character: { id: number }): boolean {
  return amountIn(table, character, DEAD) > 0;
}

export function livingParty(table: Table): Character[] {
  return partyCharacters(table).filter((character) => !isDead(table, character));
}

export function energyOf(table: Table, character: { id: number }): Gauge {
  const max =
    gaugeOf(table, character, HEALTH).max +
    gaugeOf(table, character, PSYCHE).max +
    amountIn(table, character, SANITY_LOST);
  return { value: Math.max(0, max - amountIn(table, character, ENERGY_SPENT)), max };
}
