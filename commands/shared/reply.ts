import type { Message, Modal } from '../../src/message.ts';
import type { Table } from '../../src/play/table.ts';

/** Runs in a transaction of its own, at the same campaign. */
export type AtTable = <T>(work: (table: Table) => T) => Promise<T>;

/**
 * What a handler answers with. Whatever else happened follows by itself:
 * new cards are posted, changed ones redrawn, announcements made and the awaited mentioned.
 */
export type Reply =
  | { type: 'say' | 'whisper'; message: Message }
  /** `cardId` says that the clicked message is that card, now up to date. `aside` is said privately, `followedBy` to all. */
  | { type: 'replace'; message: Message; cardId?: number; aside?: string; followedBy?: Message }
  | { type: 'ask'; modal: Modal }
  | { type: 'happened' }
  | { type: 'later'; private: boolean; work: (atTable: AtTable) => Promise<(table: Table) => Reply> };

/** To the whole channel. */
export function say(message: Message): Reply {
  return { type: 'say', message };
}

/** To the asker alone. */
export function whisper(message: Message): Reply {
  return { type: 'whisper', message };
}

/** In place of the message that was clicked. */
export function replace(message: Message): Reply {
  return { type: 'replace', message };
}

export function ask(modal: Modal): Reply {
  return { type: 'ask', modal };
}

/** The new card or the announcement is the reply. Without either, the asker gets the log's line. */
export function happened(): Reply {
  return { type: 'happened' };
}

/** For a download or a worker's job. `work` runs outside any transaction and returns the handler that finishes. */
export function later(
  visibility: 'private' | 'public',
  work: (atTable: AtTable) => Promise<(table: Table) => Reply>,
): Reply {
  return { type: 'later', private: visibility === 'private', work };
}

/** A handler for a command that only plays: whatever happens is the reply. */
export function playing<Values>(
  play: (table: Table, values: Values) => unknown,
): (table: Table, values: Values) => Reply {
  return (table, values) => {
    play(table, values);
    return happened();
  };
}
