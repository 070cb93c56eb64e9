import { statFactors, workingOf } from '../../../rules/retrofantasy/combat/arena.ts';
import { PANIC, terrorBandOf, totalOf } from '../../../rules/retrofantasy/condition.ts';
import { challengeStat } from '../../../rules/retrofantasy/stat-challenge.ts';
import { USUAL_DICE } from '../../../rules/retrofantasy/stats.ts';
import { count, signed } from '../../../wording.ts';
import type { Change } from '../../change.ts';
import { isNpc } from '../../characters.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import type { Character } from '../../table.ts';
import { setAmount } from '../condition.ts';
import { combatantOf } from '../fight/combatants.ts';
import { setStance } from '../fight/rounds.ts';
import { kitOf } from '../kit.ts';
import { CALM, MAD, TERROR } from '../pool-names.ts';

/** Adds Terror Points, and says in sentences what comes of them. */
export function frighten(frightening: Change, character: Character, points: number): string[] {
  const { table } = frightening;
  adjustPool(frightening, character, TERROR, points);
  setAmount(frightening, character, CALM, 0);
  const total = amountIn(table, character, TERROR);
  const { name, penalty } = terrorBandOf(total);
  const told = [
    `${count(points, 'Terror Point')}${total > points ? `, ${total} in all` : ''}: ${name}, ${signed(penalty)} to everything.`,
  ];
  if (total < PANIC) {
    setStance(frightening, character, {});
    return told;
  }

  const panic = frightening.faces(4);
  const factors = statFactors(combatantOf(table, kitOf(table), character), 'WIL');
  const roll = challengeStat(USUAL_DICE, totalOf(factors), frightening.faces);
  const mad = roll.outcome === 'failure';
  if (mad) setAmount(frightening, character, MAD, true);
  setStance(frightening, character, { panic });
  const numbers = isNpc(character) ? '' : ` (${roll.total} on 3d6 vs ${workingOf(factors)})`;
  return [...told, `No actions for ${count(panic, 'round')}.`, `${mad ? 'Goes mad' : 'Stays sane'}${numbers}.`];
}
