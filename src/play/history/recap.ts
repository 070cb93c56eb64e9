import { isSuccess } from '../../rules/ordinary.ts';
import { BATCH } from '../campaign/deletion.ts';
import type { Session } from '../campaign/sessions.ts';
import type { Campaign, Entry } from '../core/campaign.ts';
import { NEWEST, stands } from '../core/journal.ts';
import type { Spoken } from '../core/line.ts';
import { isForPlayers } from '../story/book/events.ts';
import { stopOf } from '../story/book/stop.ts';
import { MENDING } from '../story/speech/stored.ts';
import { lineAsItStands } from '../story/wording.ts';
import type { Kinds } from '../transfer/inspect.ts';
import { type PointsMoved, PointTally } from './recap-points.ts';
import { RollTally } from './recap-rolls.ts';
import { MOST_LINES, type Story, StoryTally } from './recap-story.ts';

type Section = 'awards' | 'advancement' | 'log';

export interface Recap extends Story, Record<Section, Spoken[]> {
  campaign: string;
  session: Session;
  /** Where the table stopped, if anyone has said. */
  stop: string | null;
  rolls: number;
  /** The log has more lines than a recap keeps. */
  isCut: boolean;
  best: Spoken | null;
  worst: Spoken | null;
  points: ({ name: string } & PointsMoved)[];
}

function sectionOf(kind: string): Section | undefined {
  if (kind.startsWith('points.award')) return 'awards';
  return kind.startsWith('advance') ? 'advancement' : undefined;
}

/** The card of awards that a session's end posts is pressed after it, but belongs to it. */
function closingAwards(campaign: Campaign, lastEntryId: number): Entry[] {
  const following = campaign.store.rows.journal.list(campaign.id, { after: lastEntryId, limit: BATCH });
  const next = following.findIndex(({ kind }) => kind === 'session.start');
  const between = next < 0 ? following : following.slice(0, next);
  const closing = between.find(({ kind }) => kind === 'session.end');
  return between.filter((entry) => closing?.cardId && entry.cardId === closing.cardId && entry !== closing);
}

/**
 * Reads a session's entries a batch at a time. Only what every player may see gets in.
 * It goes newest first, because the journal leads back from a card as it is to the card as it was.
 */
export class RecapReader {
  private readonly session: Session;
  /** Newest first. */
  private readonly sections: Record<Section, Spoken[]> = { awards: [], advancement: [], log: [] };
  private readonly story: StoryTally;
  private readonly rolls: RollTally;
  private readonly points = new PointTally();
  private before: number | null = null;

  constructor(session: Session, kinds: Kinds) {
    this.session = session;
    this.story = new StoryTally(session.id);
    this.rolls = new RollTally(kinds);
  }

  /** False once all is read. */
  readOn(campaign: Campaign): boolean {
    const { id: first, lastEntryId } = this.session;
    if (this.before === null && lastEntryId !== null)
      for (const entry of closingAwards(campaign, lastEntryId).reverse()) this.read(campaign, entry);
    this.before ??= lastEntryId === null ? NEWEST : lastEntryId + 1;
    const page = campaign.store.entries.before(campaign.id, { before: this.before, limit: BATCH });
    const within = page.filter(({ id }) => id > first);
    for (const entry of within) this.read(campaign, entry);
    for (const lines of Object.values(this.sections)) lines.splice(0, lines.length - MOST_LINES);
    this.before = within.at(-1)?.id ?? first;
    return within.length === BATCH;
  }

  recap(campaign: Campaign): Recap {
    const { best, worst, count } = this.rolls;
    const { awards, advancement, log } = this.sections;
    return {
      ...this.story.told,
      stop: stopOf(campaign, this.session)?.said ?? null,
      awards: awards.toReversed(),
      advancement: advancement.toReversed(),
      log: log.toReversed(),
      campaign: campaign.name,
      session: this.session,
      rolls: count,
      isCut: log.length === MOST_LINES,
      // A failure is nobody's best, even where nothing went better.
      best: best && (!best.roll.outcome || isSuccess(best.roll.outcome)) ? campaign.speak(best.line) : null,
      worst: worst && worst.line !== best?.line ? campaign.speak(worst.line) : null,
      points: this.points.all.map(([id, moved]) => ({ name: campaign.nameOf(id), ...moved })),
    };
  }

  private read(campaign: Campaign, entry: Entry): void {
    if (!stands(entry)) return;
    const isShown = isForPlayers(campaign, entry);
    for (const row of entry.changes.rows)
      if (row.table === 'cards') this.rolls.read(campaign, row, isShown ? entry.line : null);
    this.story.readReveals(campaign, entry);
    if (!isShown) return;

    const spoken = campaign.speak(lineAsItStands(campaign, entry));
    const section = sectionOf(entry.kind);
    // The post itself is told as it was mended.
    if (entry.kind !== MENDING) this.sections.log.push(spoken);
    if (section) this.sections[section].push(spoken);
    this.points.read(campaign, entry);
    this.story.read(campaign, entry);
  }
}
