import type { Campaign, Entry } from '../core/campaign.ts';
import { namedIn, type Spoken } from '../core/line.ts';
import {
  afterName,
  factLine,
  factsWrittenBy,
  fightEndLine,
  fightOf,
  type NoteEvent,
  noteEventOf,
  noteSpeakingIn,
  noteWrittenBy,
  topicOf,
} from '../story/book/events.ts';
import type { Note } from '../story/notebook/notes.ts';
import { type IsPlayed, playedIn } from '../story/notebook/played.ts';
import { Hidings, hidingsIn } from './hidings.ts';

/** Each list of a recap stops here. The export has the rest. */
export const MOST_LINES = 5000;

type Section = 'revealed' | 'noted' | 'facts' | 'fights' | 'threads';

export interface Story extends Record<Section, Spoken[]> {
  met: string[];
}

/** Making an NPC or writing about one is not meeting them. */
const NOT_MEETINGS = new Set(['campaign', 'character', 'note']);

export function noteLine({ note: { name }, text }: NoteEvent): Spoken {
  return text ? [{ name }, afterName(name), text] : [{ name }];
}

/** Moves a key to the end, so that read newest first, each thing ends up where it first happened. */
function putLast<Value>(map: Map<number, Value>, key: number, value: Value): void {
  map.delete(key);
  map.set(key, value);
}

/** A session's story, from those of its entries that players may see, newest first. */
export class StoryTally {
  private readonly met = new Map<number, string>();
  /** A fight's numbered extras are told with the fight. */
  private readonly extras = new Set<number>();
  private readonly fightsSeen = new Set<number>();
  /** By the number of whatever a line is about. */
  private readonly sections: Record<Section, Map<number, Spoken>> = {
    revealed: new Map(),
    noted: new Map(),
    facts: new Map(),
    fights: new Map(),
    threads: new Map(),
  };
  private readonly hidings: Hidings;
  private isPlayed?: IsPlayed;

  constructor(sessionId: number) {
    this.hidings = new Hidings(sessionId);
  }

  get told(): Story {
    const linesOf = (section: Section): Spoken[] => [...this.sections[section].values()].reverse().slice(0, MOST_LINES);
    return {
      met: [...new Set([...this.met].reverse().flatMap(([id, name]) => (this.extras.has(id) ? [] : name)))],
      revealed: linesOf('revealed'),
      noted: linesOf('noted'),
      facts: linesOf('facts'),
      fights: linesOf('fights'),
      threads: linesOf('threads'),
    };
  }

  read(campaign: Campaign, entry: Entry): void {
    for (const fact of factsWrittenBy(campaign, entry))
      putLast(this.sections.facts, fact.id, campaign.speak(factLine(campaign, fact)));
    if (topicOf(entry) === 'fight') this.readFight(campaign, entry);
    const event = noteEventOf(campaign, entry);
    if (event) this.readNote(campaign, entry, event);
    if (entry.kind === 'oracle.scene') this.readScene(campaign, entry);
    const speaker = noteSpeakingIn(campaign, entry);
    if (speaker) this.meet(campaign, speaker);
    if (NOT_MEETINGS.has(topicOf(entry))) return;
    for (const id of namedIn(entry.line)) {
      const named = campaign.store.find.identity(campaign.id, id);
      if (named?.playerId === null && !this.hidings.wasHidden(campaign, id, entry)) putLast(this.met, id, named.name);
    }
  }

  /** Takes any entry, since an NPC may be revealed by one that only hosts can read. */
  readReveals(campaign: Campaign, entry: Entry): void {
    for (const { npcId, hidden } of hidingsIn(entry)) {
      const npc = campaign.store.find.identity(campaign.id, npcId);
      if (npc && !hidden && !npc.hidden) putLast(this.met, npcId, npc.name);
    }
  }

  private meet(campaign: Campaign, person: Note): void {
    this.isPlayed ??= playedIn(campaign);
    if (!this.isPlayed(person)) putLast(this.met, person.characterId ?? person.id, person.name);
  }

  private readFight(campaign: Campaign, entry: Entry): void {
    const { kind } = entry;
    const cardId = entry.cardId ?? entry.id;
    const { fights } = this.sections;
    if (kind === 'fight.end') fights.set(cardId, campaign.speak(fightEndLine(campaign, entry)));
    if (kind === 'fight.start' && !fights.has(cardId))
      fights.set(cardId, [...campaign.speak(entry.line), ' It was not over yet.']);
    if (this.fightsSeen.has(cardId)) return;
    this.fightsSeen.add(cardId);
    for (const id of fightOf(campaign, entry)?.copies ?? []) this.extras.add(id);
  }

  /** A scene writes in the notebook only to move a thread's clock. */
  private readScene(campaign: Campaign, entry: Entry): void {
    const thread = noteWrittenBy(campaign, entry);
    const { threads } = this.sections;
    if (thread && !threads.has(thread.id)) threads.set(thread.id, campaign.speak(entry.line));
  }

  private readNote(campaign: Campaign, entry: Entry, event: NoteEvent): void {
    const { act, note, text } = event;
    const { threads, revealed, noted } = this.sections;
    const isPerson = note.kind === 'person';
    if (isPerson && (act === 'add' || act === 'reveal')) this.meet(campaign, note);

    if (act === 'thread' || act === 'clock') {
      // Only where a thread was left is told.
      if (!threads.has(note.id)) threads.set(note.id, campaign.speak(entry.line));
    } else if (act === 'add' && note.kind === 'thread') threads.set(entry.id, ['Opened: ', ...noteLine(event)]);
    else if (text || (act !== 'extend' && !isPerson))
      (act === 'reveal' ? revealed : noted).set(entry.id, noteLine(event));
  }
}
