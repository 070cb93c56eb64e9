import { offerSessionAwards } from '../src/play/chronicles/session-awards.ts';
import { endSession, startSession } from '../src/play/sessions.ts';
import { sessionEndedView, sessionStartedView } from '../src/views/session.ts';
import { byGame, command, group } from './shared/command.ts';
import { say } from './shared/reply.ts';

const begin = byGame({
  chronicles: (table) => startSession(table),
  retrofantasy: (table) => startSession(table),
});

const finish = byGame({
  chronicles: (table) => endSession(table, offerSessionAwards),
  retrofantasy: (table) => endSession(table, () => {}),
});

const start = command({
  name: 'start',
  description: 'Hosts: start a game session',
  run: (table) => say(sessionStartedView(table.name, begin(table))),
});

const end = command({
  name: 'end',
  description: 'Hosts: end the session and hand out its awards',
  run: (table) => say(sessionEndedView(table.name, finish(table))),
});

export const session = group('session', 'Game sessions', [start, end]);
