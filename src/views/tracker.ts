import type { Message } from '../message.ts';
import { COLOURS } from './card.ts';
import { action, type Button, button, rows } from './components.ts';
import { fitLines, pageAt, pageButtons } from './paging.ts';
import { bold, dotted } from './text.ts';

/** A tracker shows this many lines; more would push its buttons off a phone. */
const WINDOW = 16;

/** One fighter, with `text` in Markdown. */
export interface OrderLine {
  id: number;
  text: string;
}

export interface Tracker {
  name: string | null;
  round: number;
  turnId: number | null;
  over: boolean;
  /** Whose turn it is, or what the fight waits for. */
  status: string;
  order: OrderLine[];
}

function marked({ order, turnId }: Tracker): string[] {
  return order.map(({ id, text }) => (id === turnId ? `▶ ${text}` : text));
}

/** A long order is shown from just before whoever's turn it is. */
export function trackerMessage(tracker: Tracker): Message {
  const { name, round, over, status, order, turnId } = tracker;
  const from = Math.max(0, Math.min(order.findIndex(({ id }) => id === turnId) - 2, order.length - WINDOW));
  const after = order.length - from - WINDOW;
  const shown = [
    ...(from > 0 ? [`…${from} before`] : []),
    ...marked(tracker).slice(from, from + WINDOW),
    ...(after > 0 ? [`…and ${after} more`] : []),
  ];
  return {
    content: dotted(bold(name ?? 'Fight'), `round ${round}`, over ? 'over' : status),
    embeds: [
      { color: over ? COLOURS.over : COLOURS.awful, description: fitLines(shown, 4000) || 'Nobody is in it yet.' },
    ],
  };
}

/** Opens the menu `page`, which is `orderMenu`. */
export function wholeOrderButton({ order }: Tracker): Button | false {
  return order.length > WINDOW && button('Whole order', action('page', 0));
}

export function orderMenu(tracker: Tracker, pageIndex: number): Message {
  const page = pageAt(marked(tracker), WINDOW, pageIndex);
  return {
    content: `The order in round ${tracker.round}`,
    embeds: [{ color: COLOURS.awful, description: fitLines(page.items, 4000) || 'Nobody is in it.' }],
    components: rows(pageButtons(page, (index) => action('page', index))),
  };
}
