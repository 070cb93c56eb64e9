// What a session opens with. The whole table reads it, so it holds only what the whole table knows.

import type { Session } from '../campaign/sessions.ts';
import { namesHidden, type Waiting, waitingList } from '../campaign/waiting/list.ts';
import type { Campaign } from '../core/campaign.ts';
import { NEWEST, stands } from '../core/journal.ts';
import type { Spoken } from '../core/line.ts';
import { factLine, isForPlayers, noteEventOf } from '../story/book/events.ts';
import { stopOf } from '../story/book/stop.ts';
import { publicListings, publicNote } from '../story/notebook/known.ts';
import type { Note } from '../story/notebook/notes.ts';
import { openThreads } from '../story/notebook/threads.ts';
import { noteLine } from './recap-story.ts';

const MOST_LEARNED = 4;
/** How many of the notebook's latest changes are read for what was learned. */
const REACH = 1000;

export interface Previously {
  stop: string | null;
  /** Newest first. */
  threads: Pick<Note, 'name' | 'clock'>[];
  /** In the order that it was learned. */
  learned: Spoken[];
  waiting: Waiting[];
}

/** With a number from the campaign's counter, which tells when. */
type Learned = [number: number, line: Spoken];

/** Newest first. */
function* learnedFromNotes(campaign: Campaign): Generator<Learned> {
  for (const entry of campaign.store.entries.before(campaign.id, { topic: 'note', before: NEWEST, limit: REACH })) {
    const event = stands(entry) && isForPlayers(campaign, entry) && noteEventOf(campaign, entry);
    if (!event || (event.act === 'add' && event.note.kind === 'thread')) continue;
    if (event.text || event.act === 'reveal' || (event.act === 'add' && event.note.kind === 'clue'))
      yield [entry.id, noteLine(event)];
  }
}

function* learnedFromFacts(campaign: Campaign): Generator<Learned> {
  for (const fact of campaign.list('facts').reverse()) {
    const told = factLine(campaign, fact);
    if (told.length > 0) yield [fact.id, campaign.speak(told)];
  }
}

function latest(all: Iterable<Learned>): Learned[] {
  const found: Learned[] = [];
  for (const one of all) if (found.push(one) === MOST_LEARNED) break;
  return found;
}

export function previously(campaign: Campaign, { id }: Session): Previously {
  const last = campaign.list('sessions').findLast((session) => session.id < id);
  const learned = [...latest(learnedFromNotes(campaign)), ...latest(learnedFromFacts(campaign))];
  const isOpenToAll = ({ cardId }: Waiting): boolean => {
    const card = campaign.need('cards', cardId);
    return !card.secret && !namesHidden(campaign, card);
  };
  return {
    stop: (last && stopOf(campaign, last)?.said) ?? null,
    threads: openThreads(publicListings(campaign))
      .reverse()
      .map((listing) => publicNote(campaign, listing)),
    learned: learned
      .sort(([one], [other]) => one - other)
      .slice(-MOST_LEARNED)
      .map(([, told]) => told),
    waiting: waitingList(campaign).filter(isOpenToAll),
  };
}
