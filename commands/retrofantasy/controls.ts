import { fieldOf } from '../../src/play/cards/kind.ts';
import { characterNumbered } from '../../src/play/characters.ts';
import { FACT_LIMIT } from '../../src/play/facts.ts';
import { spendFate, spendingOf, wishPicked } from '../../src/play/retrofantasy/spending.ts';
import { makeWish } from '../../src/play/retrofantasy/wish.ts';
import { spendingView, wishForm } from '../../src/views/retrofantasy/fate.ts';
import type { Controls } from '../shared/command.ts';
import { ask, replace, whisper } from '../shared/reply.ts';
import { entryControls } from './entries.ts';
import { sheetControls } from './sheet.ts';

export const retrofantasyControls: Controls = {
  ...sheetControls,
  ...entryControls,

  'retro-fate'(table, press) {
    const hero = characterNumbered(table, Number(press.args[0]));
    const picked = press.args[1] ?? press.values[0];
    if (picked === undefined) return whisper(spendingView(spendingOf(table, hero)));
    const wish = wishPicked(table, hero, picked);
    if (wish && !press.submitted) return ask(wishForm(hero.id, wish, FACT_LIMIT));
    if (wish) makeWish(table, hero, wish, fieldOf(press, 'text'));
    else spendFate(table, hero, picked);
    return replace(spendingView(spendingOf(table, hero)));
  },
};
