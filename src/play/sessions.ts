import { randomBytes } from 'node:crypto';
import { refuse } from '../refusal.ts';
import { commitmentTo, digestOf } from '../rules/proof.ts';
import type { Row } from '../store/registry.ts';
import { type Change, changeForGood } from './change.ts';
import { requireHost } from './hosts.ts';
import { line } from './line.ts';
import type { Table } from './table.ts';

export type Session = Row<'sessions'>;

export function openSession(table: Table): Session | undefined {
  const session = table.store.find.latestSession(table.id);
  return session?.endedAt === null ? session : undefined;
}

/** The session of that number, or else the last to have ended, or else the open one. */
export function sessionNumbered(table: Table, number: number | undefined): Session {
  const sessions = table.list('sessions');
  const latest =
    sessions.at(-1) ?? refuse(`${table.name} has had no session yet. A host starts one with \`/session start\`.`);
  if (number === undefined) return sessions.findLast(({ endedAt }) => endedAt !== null) ?? latest;
  return (
    sessions.find((session) => session.number === number) ??
    refuse(`There is no session ${number}. The latest is session ${latest.number}.`)
  );
}

/** `refresh` restores whatever the game allows once a session. */
export function startSession(table: Table, refresh?: (change: Change) => void): Session {
  requireHost(table, 'start a session');
  const latest = table.store.find.latestSession(table.id);
  if (latest?.endedAt === null) refuse(`Session ${latest.number} is still open. Close it with \`/session end\` first.`);

  const secret = randomBytes(32).toString('hex');
  const session: Session = {
    campaignId: table.id,
    id: table.nextNumber(),
    number: (latest?.number ?? 0) + 1,
    startedAt: table.world.now(),
    endedAt: null,
    lastEntryId: null,
    secret,
    commitment: commitmentTo(secret),
    drawCount: 0,
    digest: null,
  };
  table.store.rows.sessions.save(session);
  changeForGood(table, 'session.start', (starting) => {
    starting.log(line`${table.me} started session ${session.number}.`);
    refresh?.(starting);
  });
  return session;
}

/** `offerAwards` deals the game's card of end-of-session awards. */
export function endSession(table: Table, offerAwards: (change: Change, session: Session) => void): Session {
  requireHost(table, 'end a session');
  const open = openSession(table) ?? refuse('No session is open. Start one with `/session start`.');
  const digest = digestOf(table.store.find.drawsOf(open));
  const session = { ...open, endedAt: table.world.now(), lastEntryId: table.nextNumber(), digest };
  table.store.rows.sessions.save(session);
  changeForGood(table, 'session.end', (ending) => {
    ending.log(line`${table.me} ended session ${session.number}.`);
    offerAwards(ending, session);
  });
  return session;
}
