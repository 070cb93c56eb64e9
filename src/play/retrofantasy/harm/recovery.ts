import { DAYS_A_WOUND } from '../../../rules/retrofantasy/condition.ts';
import type { Change } from '../../change.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import { closeWound, marked, setAmount } from '../condition.ts';
import { IP, MENDING, TREATED, UNCONSCIOUS } from '../pool-names.ts';
import { closeDoor } from './door-state.ts';

/** Anyone who ends up above 0 comes round, and away from Death's Door. Returns what they got back. */
export function restoreIp(healing: Change, character: { id: number }, amount: number): number {
  const healed = adjustPool(healing, character, IP, amount);
  if (amountIn(healing.table, character, IP) > 0) {
    setAmount(healing, character, UNCONSCIOUS, false);
    closeDoor(healing, character, 'saved');
  }
  return healed;
}

/** Treated wounds close at one a week. Returns those that did. */
export function mendWounds(healing: Change, character: { id: number }, days: number): string[] {
  const treated = marked(healing.table, character, TREATED);
  const mending = amountIn(healing.table, character, MENDING) + days;
  const closed = treated.slice(0, Math.floor(mending / DAYS_A_WOUND));
  for (const location of closed) closeWound(healing, character, location);
  setAmount(healing, character, MENDING, closed.length < treated.length ? mending % DAYS_A_WOUND : 0);
  return closed;
}
