// What the book makes of each journal entry. Most bookkeeping makes nothing.

import type { RollOutcome } from '../../../rules/result.ts';
import { gameKindOf } from '../../campaign/card-kinds.ts';
import type { Campaign, Entry } from '../../core/campaign.ts';
import type { CardKind } from '../../core/cards/kind.ts';
import { type Line, line, type Said } from '../../core/line.ts';
import { diceCard } from '../../rolls/dice-card.ts';
import { type IsPlayed, playedIn } from '../notebook/played.ts';
import { speechOf } from '../speech/stored.ts';
import {
  afterName,
  factLine,
  factsWrittenBy,
  fightEndLine,
  hasAuthor,
  type NoteEvent,
  noteEventOf,
  rowsMadeBy,
  saidIn,
  speechCardOf,
  topicOf,
} from './events.ts';
import type { Links, Piece, Text } from './links.ts';

export type Passage =
  /** A roll is as it was typed, and its result is the passage that follows. */
  | { type: 'speech'; speaker: Piece; parts: (Text | { roll: string })[] }
  /** `working` is the log's line with the description taken out. */
  | { type: 'action'; actor: Piece; words: Text; outcome: RollOutcome | null; working: Text }
  | { type: 'note'; act: NoteEvent['act']; kind: NoteEvent['note']['kind']; name: Piece; text: Text }
  | { type: 'fact' | 'scene' | 'fight' | 'event' | 'detail'; text: Text };

/** By kind, or else by topic. Null leaves it out. */
const PLAIN_LINES: Partial<Record<string, 'scene' | 'fight' | 'event' | 'detail' | null>> = {
  'oracle.scene': 'scene',
  oracle: 'event',
  advance: 'event',
  challenge: 'detail',
  'challenge.set': 'event',
  'challenge.contest': 'event',
  'fight.start': 'fight',
  'fight.attack': 'detail',
  roll: 'detail',
  'roll.reveal': null,
  harm: 'detail',
  condition: 'detail',
  item: 'detail',
  'item.name': null,
  'points.plea': 'event',
  'points.cheat': 'event',
  'points.up': 'detail',
  'points.spend': 'detail',
};

/** The bot's words on either side of it become one string. */
function withoutPart(parts: Line, gone: Said): Line {
  return parts.reduce<Line>((kept, part) => line`${kept}${part !== gone && [part]}`, []);
}

/** Reads one chapter's entries, oldest first. */
export class PassageReader {
  private readonly campaign: Campaign;
  private readonly links: Links;
  /** A fact is told as it now reads, and so once a chapter. */
  private readonly factsTold = new Set<number>();
  private isPlayed?: IsPlayed;

  constructor(campaign: Campaign, links: Links) {
    this.campaign = campaign;
    this.links = links;
  }

  read(entry: Entry): Passage[] {
    const { campaign, links, factsTold } = this;
    const facts = factsWrittenBy(campaign, entry);
    if (facts.length === 0) return [this.passageOf(entry) ?? []].flat();
    const untold = facts.filter(({ id }) => !factsTold.has(id));
    for (const { id } of untold) factsTold.add(id);
    return untold.map((fact) => ({ type: 'fact', text: links.line(factLine(campaign, fact)) }));
  }

  private passageOf(entry: Entry): Passage | undefined {
    const { campaign, links } = this;
    const as = (type: 'fight' | 'event' | 'detail' | 'scene', parts = entry.line): Passage => ({
      type,
      text: links.line(parts),
    });
    // A fact that has been struck since.
    if (entry.changes.rows.some(({ table }) => table === 'facts')) return undefined;
    if (entry.kind === 'fight.end') return as('fight', fightEndLine(campaign, entry));
    const topic = topicOf(entry);
    if (topic === 'speech') return this.speech(entry);
    if (topic === 'note') return this.note(entry);
    if (topic === 'character') return this.comingOrGoing(entry);
    // A statement that was rolled, and made no fact.
    if (topic === 'fact') return campaign.get('draws', entry.id) && as('event');

    const action = (topic === 'roll' || topic === 'fight') && this.action(entry);
    if (action) return action;
    const type = PLAIN_LINES[entry.kind in PLAIN_LINES ? entry.kind : topic];
    if (type) return as(type);
    // Turns and rounds pass in silence, but not an arrival or an attack.
    const madeAny = rowsMadeBy(entry, 'characters').length + rowsMadeBy(entry, 'cards').length > 0;
    return topic === 'fight' && (madeAny || saidIn(campaign, entry.line).length > 0) ? as('detail') : undefined;
  }

  private speech(entry: Entry): Passage | undefined {
    const { campaign, links } = this;
    const card = speechCardOf(campaign, entry);
    if (!card || !hasAuthor(campaign, card.state.text)) return undefined;
    const { speaker, parts } = speechOf(campaign, card);
    return {
      type: 'speech',
      speaker: links.name(card.state.note?.id ?? card.state.speakerId, speaker),
      parts: parts.map((part) => (typeof part === 'string' ? links.words(part) : part)),
    };
  }

  private note(entry: Entry): Passage | undefined {
    const { campaign, links } = this;
    const event = noteEventOf(campaign, entry);
    if (!event) return undefined;
    const { note, text } = event;
    this.isPlayed ??= playedIn(campaign);
    const act = event.act === 'add' && this.isPlayed(note) ? 'extend' : event.act;
    const name = links.name(note.id, note.name);
    if (act === 'thread' || act === 'clock' || act === 'tell') return { type: 'event', text: links.line(entry.line) };
    if (!text && (act === 'extend' || act === 'secret')) return undefined;
    return {
      type: 'note',
      act,
      kind: note.kind,
      name,
      text: text ? [{ text: afterName(note.name) }, ...links.words(text, name.subject)] : [],
    };
  }

  /** Of a player's character. */
  private comingOrGoing(entry: Entry): Passage | undefined {
    const row = entry.changes.rows.find(({ table }) => table === 'characters');
    const character = row && this.campaign.get('characters', row.id);
    if (!character?.playerId) return undefined;
    if (row?.before === null) return { type: 'event', text: this.links.line(line`${character} entered the story.`) };
    return entry.kind === 'character.retire' ? { type: 'event', text: this.links.line(entry.line) } : undefined;
  }

  /** Someone's own words for what they did, and how it finally came out. */
  private action(entry: Entry): Passage | undefined {
    const { campaign, links } = this;
    const [first, ...rest] = entry.line;
    const [words] = saidIn(campaign, rest);
    if (!words || typeof first !== 'object' || !('who' in first) || entry.kind === 'roll.table') return undefined;
    return {
      type: 'action',
      actor: links.name(first.who),
      words: links.words(words.said),
      outcome: this.outcomeOf(entry),
      working: links.line(withoutPart(rest, words)),
    };
  }

  private outcomeOf(entry: Entry): RollOutcome | null {
    const { campaign } = this;
    const rolls = rowsMadeBy(entry, 'cards').flatMap((id) => {
      const card = campaign.need('cards', id);
      const kind = card.kind === diceCard.name ? (diceCard as CardKind<unknown>) : gameKindOf(campaign, card);
      return kind?.rolls?.of(kind.state.parse(card.state)) ?? [];
    });
    return (rolls.length === 1 && rolls[0]?.outcome) || null;
  }
}
