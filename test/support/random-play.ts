import seedrandom from 'seedrandom';
import { expect } from 'vitest';
import { gameState, undoable, undoDownTo } from './game-state.ts';
import type { Seat, Shown, Table } from './table.ts';

interface Play {
  seed: string;
  steps: number;
  /** Command lines, each typed now and then by a random seat. */
  commands: string[];
  /** Answers for modal fields, by label. A field without one keeps its value, or takes its first option or "1". */
  answers?: Record<string, string>;
}

/** Seats type commands and press whatever they can see, at random. Refusals are part of the game. */
export async function playAtRandom(table: Table, { seed, steps, commands, answers = {} }: Play) {
  const random = seedrandom(seed);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const seats = [table.host, table.host, table.ana, table.ben, table.cy];

  const press = async (seat: Seat, message: Shown) => {
    const labels = message.buttons.filter((label) => !message.disabled.includes(label));
    const menu = pick(message.selects);
    const reply =
      menu && (labels.length === 0 || random() < 0.4)
        ? await seat.choose(message, menu.select.placeholder, pick(menu.options).label)
        : await seat.click(message, pick(labels));
    const form = reply.modal;
    if (!form) return;
    const filled = form.parts.flatMap((field) => {
      if (field.label in answers) return [[field.label, answers[field.label]]];
      if (field.component.required === false || String(form.values[field.label])) return [];
      return [[field.label, 'options' in field.component ? pick(form.optionsOf(field)).label : '1']];
    });
    await seat.submit(form, Object.fromEntries(filled));
  };

  for (let step = 0; step < steps; step++) {
    const seat = pick(seats);
    const live = seat.inbox.filter(
      (message) => message.buttons.length > message.disabled.length || message.selects.length > 0,
    );
    if (live.length > 0 && random() < 0.65) await press(seat, pick(live.slice(-4)));
    else await seat.run(pick(commands));
  }
}

/** Plays at random, undoes it all in reverse, and expects the game to be as it was. */
export async function expectUndoRestores(table: Table, play: Play) {
  const { host, databasePath } = table;
  const [start, left] = [gameState(databasePath), undoable(databasePath)];
  await playAtRandom(table, play);
  expect(undoable(databasePath)).toBeGreaterThan(left + play.steps / 10);
  await undoDownTo(host, databasePath, left);
  expect(gameState(databasePath)).toEqual(start);
}
