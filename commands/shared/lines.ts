import type { Message } from '../../src/message.ts';
import { mayRead } from '../../src/play/log.ts';
import type { Happening, Table } from '../../src/play/table.ts';
import { withDraws } from '../../src/views/card.ts';
import { spoken } from '../../src/views/text.ts';

type Logged = Extract<Happening, { type: 'entry' }>;

export function entriesOf(table: Table): Logged[] {
  return table.happenings.filter((happening) => happening.type === 'entry');
}

export function linesMessage(table: Table, logged: Logged[]): Message {
  const content = logged.map(({ entry }) => spoken(table.speak(entry.line))).join('\n') || 'Done.';
  return withDraws(
    { content },
    logged.flatMap(({ drawNumber }) => drawNumber ?? []),
  );
}

/** Tells the asker what their request did, in the log's words. */
export function loggedLines(table: Table): Message {
  return linesMessage(
    table,
    entriesOf(table).filter(({ entry }) => entry.kind !== 'campaign.join' && mayRead(table, entry)),
  );
}
