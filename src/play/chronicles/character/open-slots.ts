import { refuse } from '../../../refusal.ts';
import { type Change, change } from '../../change.ts';
import { allCharacters, isNpc, requireControl } from '../../characters.ts';
import { line } from '../../line.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { tallyPool } from '../pool-names.ts';
import { requireSound } from './paper.ts';
import { readRank } from './rank-text.ts';
import { editSheet, namedAttributes, sheetOf, traitCalled } from './sheets.ts';
import { readUnranked } from './trait-text.ts';

/** During the grace period a player may decide that their character knew it all along. */
export function fillSlot(table: Table, character: Character, typedRank: string, typed: string): void {
  requireControl(table, character, `fill ${character.name}’s slots`);
  const sheet = sheetOf(character);
  const rank = readRank(typedRank);
  const slot = sheet.openSlots.indexOf(rank);
  if (slot < 0 || !table.settings.openSlots) refuse(`${character.name} has no open slot at ${rank}.`);
  const trait = readUnranked(typed, rank, namedAttributes(table));
  if (traitCalled(sheet, trait.name)) refuse(`${character.name} already has ${trait.name}.`);
  const filled = { ...sheet, traits: [...sheet.traits, trait], openSlots: sheet.openSlots.toSpliced(slot, 1) };
  requireSound(filled);
  change(table, 'advance.slot', (filling) => {
    editSheet(filling, character.id, () => filled);
    // As with any new rank, the count starts again.
    adjustPool(filling, character, tallyPool(trait.name), -amountIn(table, character, tallyPool(trait.name)));
    filling.announce(line`${character} fills an open slot with ${trait.name} ${rank}.`);
  });
}

/** When the hosts end the grace period, the slots that are still open are lost. */
export function closeOpenSlots(closing: Change): void {
  if (closing.table.settings.openSlots) return;
  for (const character of allCharacters(closing.table))
    if (!isNpc(character)) editSheet(closing, character.id, () => ({ openSlots: [] }));
}
