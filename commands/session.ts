import { integer, optional } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { offerSessionAwards } from '../src/play/chronicles/session-awards.ts';
import { type Recap, RecapReader } from '../src/play/record/recap.ts';
import { requireVerifiable, verifyJob } from '../src/play/record/verify.ts';
import { offerAwards, refreshUses } from '../src/play/retrofantasy/experience.ts';
import { endSession, type Session, sessionNumbered, startSession } from '../src/play/sessions.ts';
import type { Table } from '../src/play/table.ts';
import { recapView, sessionEndedView } from '../src/views/record/recap.ts';
import { verifiedView } from '../src/views/record/verified.ts';
import { sessionStartedView } from '../src/views/session.ts';
import { deck } from './deck.ts';
import { byGame, type Controls, command, group } from './shared/command.ts';
import { later, type Reply, say, whisper } from './shared/reply.ts';

const begin = byGame({
  chronicles: (table) => startSession(table),
  retrofantasy: (table) => startSession(table, refreshUses),
});

const finish = byGame({
  chronicles: (table) => endSession(table, offerSessionAwards),
  retrofantasy: (table) => endSession(table, offerAwards),
});

const which = { number: optional(integer('Which session; the last to have ended if left out', 1, 1_000_000)) };

/** A batch a transaction, so that a long session holds nobody up. */
function recapOf(session: Session, view: (recap: Recap) => Message): Reply {
  return later('public', async (atTable) => {
    const reader = new RecapReader(session, deck);
    for (let more = true; more; ) more = await atTable((table) => reader.readOn(table));
    return (table) => say(view(reader.recap(table)));
  });
}

function verification(table: Table, number: number | undefined, visibility: 'public' | 'private'): Reply {
  const { world, asker } = table;
  const session = sessionNumbered(table, number);
  requireVerifiable(session);
  return later(visibility, async () => {
    const result = await world.workers.run(verifyJob, { path: world.store.path, session });
    return () => (visibility === 'public' ? say : whisper)(verifiedView(result, asker.attachmentLimit));
  });
}

const start = command({
  name: 'start',
  description: 'Hosts: start a game session',
  run: (table) => say(sessionStartedView(table.name, begin(table))),
});

const end = command({
  name: 'end',
  description: 'Hosts: end the session, with its recap and awards',
  run: (table) => recapOf(finish(table), sessionEndedView),
});

const recap = command({
  name: 'recap',
  description: 'Remember what happened in a session, also as a Markdown file',
  options: which,
  run: (table, { number }) => recapOf(sessionNumbered(table, number), recapView),
});

const verify = command({
  name: 'verify',
  description: 'Recompute every die of a session from its published secret',
  options: which,
  run: (table, { number }) => verification(table, number, 'public'),
});

export const session = group('session', 'Game sessions', [start, end, recap, verify]);

export const sessionControls: Controls = {
  verify: (table, { args: [number] }) => verification(table, Number(number), 'private'),
};
