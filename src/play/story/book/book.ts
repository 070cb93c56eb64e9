// A campaign as a book. Its chapters are read from the journal only as they are written out.

import { refuse } from '../../../refusal.ts';
import { rowsAfter } from '../../../store/rows.ts';
import { withSnapshot } from '../../../store/store.ts';
import type { Session } from '../../campaign/sessions.ts';
import { Campaign } from '../../core/campaign.ts';
import type { Games } from '../../core/game.ts';
import { isHost, namedHosts } from '../../core/hosts.ts';
import { stands } from '../../core/journal.ts';
import { nobodyAt, servicesOf } from '../../core/services.ts';
import { isForPlayers } from './events.ts';
import type { IndexCardOf } from './index-card.ts';
import type { Links, Text } from './links.ts';
import { type Passage, PassageReader } from './passages.ts';
import { stopOf } from './stop.ts';
import { type CastMember, type Notebook, subjectsOf } from './subjects.ts';

export type Edition = 'players' | 'host';

/** A part of a book that is too large for one file: the notebook, or a run of chapters. Each has the cast. */
export type Volume = 'notebook' | { from: number; to: number };

export interface BookOrder {
  path: string;
  campaignId: number;
  edition: Edition;
  volume?: Volume;
}

export type Told = Passage & {
  at: number;
  /** Only in the host's edition. */
  secret: boolean;
  /** It was played after its chapter's session had ended. */
  afterwards: boolean;
};

export interface Chapter {
  /** The session's. What was played before the first is 0. */
  number: number;
  startedAt: number | null;
  stop: Text | null;
  passages(): Iterable<Told>;
}

export interface Book {
  title: string;
  game: string;
  hostTitle: string;
  hosts: string[];
  edition: Edition;
  volume: Volume | undefined;
  cast: CastMember[];
  chapters: Chapter[];
  notebook: Notebook | null;
}

/** The contents need its words before any chapter is read, but "Appears in" lists chapters in the order of reading. */
function noteNamesInStop(campaign: Campaign, links: Links, session: Session): void {
  links.chapter = session.number;
  links.words(stopOf(campaign, session)?.said ?? '');
  links.chapter = null;
}

function* passagesOf(campaign: Campaign, links: Links, session?: Session, next?: Session): Generator<Told> {
  const reader = new PassageReader(campaign, links);
  const hosting = isHost(campaign);
  const lastEntryId = session?.lastEntryId ?? Infinity;
  for (const entry of rowsAfter(campaign.store.rows.journal, campaign.id, session?.id)) {
    if (next && entry.id > next.id) break;
    if (!stands(entry) || entry.audience === 'nobody') continue;
    const secret = !isForPlayers(campaign, entry);
    if (secret && !hosting) continue;
    links.chapter = session?.number ?? 0;
    const passages = reader.read(entry);
    links.chapter = null;
    for (const passage of passages) yield { ...passage, at: entry.at, secret, afterwards: entry.id > lastEntryId };
  }
  if (session) noteNamesInStop(campaign, links, session);
}

/** A chapter runs on to the next session's start, since play needs no open session. */
function chaptersOf(campaign: Campaign, links: Links): Chapter[] {
  const sessions = campaign.list('sessions');
  const chapterOf = (session: Session | undefined, next: Session | undefined): Chapter => {
    const stop = session && stopOf(campaign, session);
    return {
      number: session?.number ?? 0,
      startedAt: session?.startedAt ?? null,
      stop: stop ? links.words(stop.said) : null,
      passages: () => passagesOf(campaign, links, session, next),
    };
  };
  const hasPrologue = !passagesOf(campaign, links, undefined, sessions[0]).next().done;
  return [
    ...(hasPrologue ? [chapterOf(undefined, sessions[0])] : []),
    ...sessions.map((session, index) => chapterOf(session, sessions[index + 1])),
  ];
}

function bookOf(campaign: Campaign, { edition, volume }: BookOrder, indexCardOf: IndexCardOf): Book {
  const { cast, notebook, links } = subjectsOf(campaign, indexCardOf, typeof volume !== 'object');
  const isWanted = ({ number }: Chapter): boolean =>
    typeof volume !== 'object' || (number >= volume.from && number <= volume.to);
  return {
    title: campaign.name,
    game: campaign.game.name,
    hostTitle: campaign.game.hostTitle,
    hosts: namedHosts(campaign).map(({ name }) => name),
    edition,
    volume,
    cast,
    chapters: volume === 'notebook' ? [] : chaptersOf(campaign, links).filter(isWanted),
    notebook,
  };
}

/**
 * Lends `use` the book as the campaign was at one moment. It is read as a stranger would read it, or for the host's
 * edition as one who holds the host role, so the rules of secrecy are the same ones as in play.
 */
export function withBook<T>(
  order: BookOrder,
  games: Games,
  indexCardOf: IndexCardOf,
  use: (book: Book) => T | Promise<T>,
): Promise<T> {
  return withSnapshot(order.path, (store) => {
    const row = store.upkeep.campaign(order.campaignId);
    if (row?.hiddenAt !== null) refuse('That campaign has been deleted.');
    const reader = { ...nobodyAt(row.guildId), roles: [order.edition] };
    const campaign = new Campaign(servicesOf(store, games), { ...row, hostRoleId: 'host' }, reader);
    return use(bookOf(campaign, order, indexCardOf));
  });
}
