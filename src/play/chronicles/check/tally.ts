import { refuse } from '../../../refusal.ts';
import { rankAfter } from '../../../rules/chronicles/ranks.ts';
import { findCard, readCard, recentCards } from '../../cards/cards.ts';
import { type Change, change } from '../../change.ts';
import { requireHost } from '../../hosts.ts';
import { aside, type Line, line } from '../../line.ts';
import { entriesBefore, NEWEST } from '../../log.ts';
import { foldName, resolveName } from '../../names.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import { resultOf } from '../../rolls.ts';
import type { Character, Table } from '../../table.ts';
import { sheetNumbered, traitCalled } from '../character/sheets.ts';
import { tallyPool } from '../pool-names.ts';
import { skillsOf } from './approach.ts';
import { type Check, checkStore } from './states.ts';

const SEARCH_DEPTH = 2000;

const isFor = (check: Check, skill: string): boolean => foldName(check.skill?.name ?? '') === foldName(skill);

function hasFightsShare(table: Table, { fightId, rollerId }: Check, skill: string): boolean {
  if (fightId === undefined) return false;
  const { fightTallies, fightTalliesPer } = table.settings;
  let marks = 0;
  for (const row of recentCards(table, SEARCH_DEPTH)) {
    if (row.id < fightId) break;
    const other = row.kind === checkStore.name ? readCard(checkStore, row).state : null;
    if (
      other?.tally &&
      other.fightId === fightId &&
      other.rollerId === rollerId &&
      (fightTalliesPer === 'character' || isFor(other, skill))
    )
      marks += 1;
  }
  return marks >= fightTallies;
}

/** The tally mark follows the result. A secret roll's waits, or the sheet would give the result away. */
export function settleTally(settling: Change, check: Check): Check {
  const { table } = settling;
  const { skill, tally = false } = check;
  if (!skill) return check;
  // Marks toward a rank that has since been reached are spent, and stay so.
  if ((traitCalled(sheetNumbered(table, check.rollerId), skill.name)?.rank ?? null) !== skill.rank) return check;

  const earned =
    check.roll.outcome === 'no-and' && check.attempt === 1 && !settling.secret && rankAfter(skill.rank) !== null;
  if (earned === tally || (earned && hasFightsShare(table, check, skill.name))) return check;
  adjustPool(settling, { id: check.rollerId }, tallyPool(skill.name), earned ? 1 : -1);
  settling.log(earned ? line`A tally mark for ${skill.name}.` : line`The tally mark is withdrawn.`);
  return { ...check, tally: earned };
}

/** The latest rolls that gave a skill its marks, oldest first. */
export function rollsBehind(table: Table, character: Character, skill: string, marks: number): Line[] {
  const found = new Map<number, Line>();
  let left = SEARCH_DEPTH;
  for (const { cardId } of entriesBefore(table, NEWEST, { characterId: character.id, topic: 'roll' })) {
    if (found.size === marks || left-- === 0) break;
    const card = cardId === null ? undefined : findCard(table, checkStore, cardId);
    if (card?.state.tally && isFor(card.state, skill))
      found.set(card.id, line`${card.state.roll.code}: ${resultOf(card.state.roll)}${aside(card.state.label)}`);
  }
  return [...found.values()].reverse();
}

/** A host strikes marks that were ground out, or adds those from away from the table. */
export function changeTally(table: Table, character: Character, typed: string, amount: number): void {
  requireHost(table, 'change tally marks');
  const { name } = resolveName(typed, skillsOf(table, character), 'skill');
  change(table, 'character.tally', (marking) => {
    if (adjustPool(marking, character, tallyPool(name), amount) === 0)
      refuse(`That changes nothing: ${name} has ${amountIn(table, character, tallyPool(name))} tally marks.`);
    marking.announce(
      line`${table.me} set ${character}’s tally for ${name} to ${amountIn(table, character, tallyPool(name))}.`,
    );
  });
}
