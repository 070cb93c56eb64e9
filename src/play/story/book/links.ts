// Turns names into links, and remembers where each was seen.

import type { Campaign } from '../../core/campaign.ts';
import type { Line } from '../../core/line.ts';
import type { Picture } from '../pictures/pictures.ts';
import { hasAuthor } from './events.ts';
import { NameFinder } from './names.ts';

/** A character or a notebook entry that has a place of its own in the book. */
export interface Subject {
  name: string;
  /** Counted within the edition, since a gap in the campaign's own numbers would show that something is hidden. */
  anchor: string;
  picture: Picture | null;
  /** The numbers of the chapters that name it, so far. */
  chapters: Set<number>;
}

export interface Piece {
  text: string;
  /** A name, or a person's own words. Anything else is the bot's. */
  role?: 'name' | 'said';
  subject?: Subject;
}

export type Text = Piece[];

export class Links {
  /** The chapter that is being read. */
  chapter: number | null = null;
  private readonly campaign: Campaign;
  private readonly subjects: ReadonlyMap<number, Subject>;
  private readonly finder: NameFinder<Subject>;

  /** Only these subjects, by their rows' numbers, are ever linked to. */
  constructor(campaign: Campaign, subjects: ReadonlyMap<number, Subject>, people: readonly Subject[]) {
    this.campaign = campaign;
    this.subjects = subjects;
    this.finder = new NameFinder([...new Set(subjects.values())], people);
  }

  name(id: number, text: string = this.campaign.nameOf(id)): Piece {
    return { text, role: 'name', subject: this.seen(this.subjects.get(id)) };
  }

  /** `self` is what the text is about, which needs no link. */
  words(text: string, self?: Subject): Text {
    const pieces: Text = [];
    let done = 0;
    for (const { item, start, end } of this.finder.find(text)) {
      if (item === self) continue;
      pieces.push({ text: text.slice(done, start), role: 'said' });
      pieces.push({ text: text.slice(start, end), role: 'said', subject: this.seen(item) });
      done = end;
    }
    return [...pieces, { text: text.slice(done), role: 'said' }];
  }

  line(parts: Line): Text {
    return parts.flatMap((part): Text => {
      if (typeof part === 'string') return [{ text: part }];
      if ('who' in part) return [this.name(part.who)];
      return hasAuthor(this.campaign, part) ? this.words(part.said) : [{ text: '…' }];
    });
  }

  private seen(subject: Subject | undefined): Subject | undefined {
    if (this.chapter !== null) subject?.chapters.add(this.chapter);
    return subject;
  }
}
