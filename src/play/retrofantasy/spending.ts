// `/points spend`: every use of Fate in one menu.
import { refuse } from '../../refusal.ts';
import { FATE_USES, type FateUse } from '../../rules/retrofantasy/rewards.ts';
import { openCards, readCard, recentCards } from '../cards/cards.ts';
import { dispatch, maySeeSecret } from '../cards/dispatch.ts';
import type { CardKind } from '../cards/kind.ts';
import { change } from '../change.ts';
import { requireControl } from '../characters.ts';
import { inFight } from '../fights.ts';
import { line } from '../line.ts';
import type { CardRow, Character, Table } from '../table.ts';
import { checkCard, fateUseFor } from './check/check.ts';
import { fateOf, payFate, requireFate } from './fate.ts';
import { attackCard } from './fight/attack.ts';
import { fleshCard } from './fight/flesh-wound.ts';
import { fightOn, fightStore } from './fight/state.ts';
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

function lastCheckOpenTo(table: Table, hero: Character, use: FateUse): CardRow | undefined {
  const checks = [...recentCards(table, 50)]
    .filter((row) => row.kind === checkCard.name && (!row.secret || maySeeSecret(table, row)))
    .map((row) => readCard(checkCard, row));
  const last = checks.find(({ state }) => state.rollerId === hero.id);
  return last && fateUseFor(last.state) === use ? last : undefined;
}

function spendPlainly(table: Table, hero: Character, use: 'lucky' | 'action'): void {
  change(table, 'points.spend', (paying) => {
    payFate(paying, hero, use);
    paying.announce(line`${hero} paid 1 Fate to ${FATE_USES[use].label.toLowerCase()} (${fateOf(table, hero)} left).`);
  });
}

/** The uses that need no words. */
export function spendFate(table: Table, hero: Character, picked: string): void {
  if (picked === 'flesh') {
    const card = openCards(table, fleshCard).find(({ state }) =>
      state.heroes.some(({ id, taken }) => id === hero.id && !taken),
    );
    press(
      table,
      fleshCard,
      card ?? refuse('A flesh wound is claimed straight after a fight that cost more than 10 IP or left a wound.'),
      'claim',
      String(hero.id),
    );
  } else if (picked === 'action') {
    if (fightOn(table)?.state.fighters.some(({ id }) => id === hero.id))
      inFight(table, fightStore, (paying, fight) => withExtraAction(paying, fight, hero));
    else spendPlainly(table, hero, picked);
  } else if (picked === 'lucky') {
    const check = lastCheckOpenTo(table, hero, picked);
    if (check) press(table, checkCard, check, 'fate');
    else spendPlainly(table, hero, picked);
  } else {
    const attack = openCards(table, attackCard).find(
      ({
        state: {
          tasks: [task],
        },
      }) => task?.who === hero.id && task.type.endsWith('umble'),
    );
    if (attack) press(table, attackCard, attack, 'answer', 'ignore');
    else
      press(
        table,
        checkCard,
        lastCheckOpenTo(table, hero, 'fumble') ?? refuse(`${hero.name} has no fumble or stumble to ignore just now.`),
        'fate',
      );
  }
}
