// `/points spend`: every use of Fate in one menu.

import { refuse } from '../../refusal.ts';
import { slipIn } from '../../rules/retrofantasy/combat/exchange.ts';
import { FATE_USES } from '../../rules/retrofantasy/rewards.ts';
import { openCards, readCard, recentCards } from '../cards/cards.ts';
import { dispatch, maySeeSecret } from '../cards/dispatch.ts';
import type { CardKind } from '../cards/kind.ts';
import { change } from '../change.ts';
import { requireControl } from '../characters.ts';
import { inFight } from '../fights.ts';
import { line } from '../line.ts';
import type { CardRow, Character, Table } from '../table.ts';
import { checkCard, fateUseFor } from './check/check.ts';
import { contestCard } from './contest.ts';
import { fateOf, payFate, requireFate } from './fate.ts';
import { attackCard } from './fight/attack.ts';
import { fleshCard } from './fight/flesh-wound.ts';
import { fightStore, fightWith } from './fight/state.ts';
import { withExtraAction } from './fight/tracker.ts';
import { sharesOf, WISHES, type WishUse } from './wish.ts';

export interface Spending {
  id: number;
  name: string;
  fate: number;
}

export function spendingOf(table: Table, hero: Character): Spending {
  return { id: hero.id, name: hero.name, fate: fateOf(table, hero) };
}

/** The use that was picked, if it needs words. It refuses early, so that nobody writes them in vain. */
export function wishPicked(table: Table, hero: Character, picked: string): WishUse | undefined {
  requireControl(table, hero, 'spend that hero’s Fate');
  const use = WISHES.find((one) => one === picked);
  if (use) requireFate(table, hero, use, sharesOf(table, use));
  return use;
}

/** Presses a card's own button, so that the menu and the card cannot disagree. */
function press<State>(table: Table, kind: CardKind<State>, card: CardRow, action: string, arg: string = ''): void {
  const late = dispatch(table, kind, card, {
    action,
    revision: card.revision,
    input: { arg, values: [], fields: {} },
    looking: false,
  });
  if (late) refuse(late);
}

/** Fate reaches only the hero's latest check or contest. Returns whether it was paid there. */
function payOnLastRoll(table: Table, hero: Character, use: 'lucky' | 'fumble'): boolean {
  for (const row of recentCards(table, 50)) {
    if (row.secret && !maySeeSecret(table, row)) continue;
    if (row.kind === checkCard.name) {
      const { state } = readCard(checkCard, row);
      if (state.rollerId !== hero.id) continue;
      if (fateUseFor(state) !== use) return false;
      press(table, checkCard, row, 'fate');
      return true;
    }
    if (row.kind === contestCard.name) {
      const { sides } = readCard(contestCard, row).state;
      const side = sides.find(({ id, roll }) => id === hero.id && roll);
      if (!side) continue;
      if (use !== 'fumble' || side.roll?.outcome !== 'fumble') return false;
      press(table, contestCard, row, 'fate', String(sides.indexOf(side)));
      return true;
    }
  }
  return false;
}

function spendPlainly(table: Table, hero: Character, use: 'lucky' | 'action'): void {
  change(table, 'points.spend', (paying) => {
    payFate(paying, hero, use);
    paying.announce(line`${hero} paid 1 Fate to ${FATE_USES[use].label.toLowerCase()} (${fateOf(table, hero)} left).`);
  });
}

function beLucky(table: Table, hero: Character): void {
  if (!payOnLastRoll(table, hero, 'lucky')) spendPlainly(table, hero, 'lucky');
}

function takeExtraAction(table: Table, hero: Character): void {
  if (fightWith(table, hero)) inFight(table, fightStore, (paying, fight) => withExtraAction(paying, fight, hero));
  else spendPlainly(table, hero, 'action');
}

function ignoreFumble(table: Table, hero: Character): void {
  const attack = openCards(table, attackCard).find(({ state }) => {
    const [task] = state.tasks;
    return task?.who === hero.id && slipIn(task) !== null;
  });
  if (attack) press(table, attackCard, attack, 'answer', 'ignore');
  else if (!payOnLastRoll(table, hero, 'fumble'))
    refuse(`${hero.name} has no fumble or stumble to ignore. Fate reaches their latest roll, or an attack that waits.`);
}

function claimFleshWound(table: Table, hero: Character): void {
  const card =
    openCards(table, fleshCard).find(({ state }) => state.heroes.some(({ id, taken }) => id === hero.id && !taken)) ??
    refuse('A flesh wound is claimed straight after a fight that cost more than 10 IP or left a wound.');
  press(table, fleshCard, card, 'claim', String(hero.id));
}

/** The uses that need no words. */
export function spendFate(table: Table, hero: Character, picked: string): void {
  if (picked === 'lucky') beLucky(table, hero);
  else if (picked === 'action') takeExtraAction(table, hero);
  else if (picked === 'flesh') claimFleshWound(table, hero);
  else ignoreFumble(table, hero);
}
