import { refuse } from '../../../refusal.ts';
import { buy, chartFor, quote } from '../../../rules/retrofantasy/purchases.ts';
import { change } from '../../change.ts';
import { requireControl } from '../../characters.ts';
import { line } from '../../line.ts';
import { adjustPool, amountIn } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { entriesOf } from '../entries.ts';
import { moveFate } from '../fate.ts';
import { XP } from '../pool-names.ts';
import { heroOf, requireAlive, saveHero } from './sheets.ts';

export interface AdvanceScene {
  id: number;
  name: string;
  level: number;
  xp: number;
  /** Only what the rules allow and the hero can pay for. */
  offers: { key: string; label: string; price: number }[];
}

export function advanceScene(table: Table, character: Character): AdvanceScene {
  const hero = heroOf(character);
  const xp = amountIn(table, character, XP);
  const offers = [...chartFor(hero, entriesOf(table))].flatMap(([key, purchase]) => {
    const { label, price, bar } = quote(hero, purchase, 'xp');
    return bar || price > xp ? [] : { key, label, price };
  });
  return { id: character.id, name: character.name, level: hero.level, xp, offers };
}

/** `xpSeen` is what the menu showed, so that a doubled pick buys once. */
export function advanceHero(table: Table, character: Character, key: string, xpSeen: number): void {
  requireControl(table, character, `advance ${character.name}`);
  requireAlive(table, character);
  const sheet = heroOf(character);
  const xp = amountIn(table, character, XP);
  const purchase = chartFor(sheet, entriesOf(table)).get(key);
  if (!purchase || xp !== xpSeen)
    refuse('That menu is out of date, so nothing was bought. Open it again with `/character advance`.');
  const { hero, price, label } = buy(sheet, purchase, 'xp');
  if (price > xp) refuse(`That costs ${price} XP, and ${character.name} has ${xp}.`);
  change(table, 'advance', (advancing) => {
    saveHero(advancing, character, hero);
    adjustPool(advancing, character, XP, -price);
    if (purchase.type === 'fate') moveFate(advancing, character, 1);
    advancing.announce(
      line`${character} advances. ${label}, ${price === 0 ? 'at no cost' : `for ${price} XP (${xp - price} left)`}.`,
    );
  });
}
