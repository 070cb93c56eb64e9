import type { Message } from '../../message.ts';
import type { Purse } from '../../play/chronicles/points.ts';
import type { SessionAwards } from '../../play/chronicles/session-awards.ts';
import { count } from '../../wording.ts';
import { action, button, control, rows } from '../components.ts';
import { pageAt, pageButtons } from '../paging.ts';
import { bar, bold, lines } from '../text.ts';

export function pointsText(points: number, cap: number): string {
  return `${points} of ${cap} points ${bar(points, cap)}`;
}

export function pursesView(purses: Purse[], pageIndex: number): Message {
  const page = pageAt(purses, 15, pageIndex);
  const listed = page.items.map(
    ({ name, points, cap, presence }) =>
      `${bold(name)}: ${pointsText(points, cap)}${presence === 'away' ? ' (away)' : ''}`,
  );
  return {
    content: lines('Chronicle Points', ...(listed.length > 0 ? listed : ['Nobody is in the party yet.'])),
    components: rows(pageButtons(page, (index) => control('points', index))),
  };
}

export function sessionAwardsView({ session, awarded }: SessionAwards): Message {
  if (awarded !== null) return { content: `Session ${session} earned the party ${count(awarded, 'point')} each.` };
  return {
    content: `Game Host: the book gives everyone 1 to 3 Chronicle Points for session ${session}.`,
    components: rows(
      [1, 2, 3].map((amount) => button(`${count(amount, 'point')} each`, action('award', amount), 'good')),
    ),
  };
}
