import { readRoll } from '../../rules/roll.ts';
import { rollDice } from '../dice-card.ts';
import { rollRulesOf } from '../rolls.ts';
import type { Member, Table } from '../table.ts';

/** `/roll` in a RetroFantasy campaign. */
export function rollTyped(table: Table, member: Member, text: string, secret: boolean): void {
  rollDice(table, member, readRoll(text, rollRulesOf(table)), secret);
}
