// Gathering all that is known of one entry.

import { refuse } from '../../../refusal.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { isPublic, mayRead } from '../../core/journal.ts';
import type { Picture } from '../pictures/pictures.ts';
import { pictureOfNote } from '../profiles/read.ts';
import { mayManage } from './edit.ts';
import { knownListings, knownNote, listingNumbered, noteIsGone, publicListings, publicNote } from './known.ts';
import { type LastSeen, lastSeen } from './last-seen.ts';
import { linksOf } from './links.ts';
import { listingNamed } from './names.ts';
import type { Listing, Note } from './notes.ts';
import { knownSections } from './search.ts';

export interface NotePage {
  note: Note;
  picture: Picture | null;
  mayChangePicture: boolean;
  /** By passage of `note.text`: whether the asker may change it. */
  mayChange: boolean[];
  /** By secret: the players who were told. */
  told: string[][];
  /** Who knows of a hidden entry. */
  knownTo: string[];
  facts: string[];
  /** Entries that name it, or that it names. */
  linked: Note[];
  lastSeen: LastSeen | null;
  mayManage: boolean;
  hosting: boolean;
}

/** `forAll` is for showing it in the channel, and so holds only what everyone knows. */
export function notePage(campaign: Campaign, id: number, forAll: boolean = false): NotePage {
  const listings = forAll ? publicListings(campaign) : knownListings(campaign);
  const listing =
    listingNumbered(listings, id) ??
    (forAll ? refuse('That entry is hidden, or gone. Reveal it first.') : noteIsGone());
  return pageAmong(campaign, listings, listing, forAll);
}

export function notePageNamed(campaign: Campaign, typed: string): NotePage {
  const listings = knownListings(campaign);
  return pageAmong(campaign, listings, listingNamed(campaign, typed, listings), false);
}

function pageAmong(campaign: Campaign, listings: Listing[], listing: Listing, forAll: boolean): NotePage {
  const read = (one: Listing): Note => (forAll ? publicNote : knownNote)(campaign, one);
  const note = read(listing);
  const { facts, linked, names } = linksOf(campaign, note, {
    listings,
    read,
    sections: forAll ? ['text'] : knownSections(campaign),
  });
  const hosting = !forAll && isHost(campaign);
  const nameAll = (ids: number[]): string[] => ids.map((one) => campaign.nameOf(one));
  const picture = pictureOfNote(campaign, note);
  return {
    note,
    picture,
    mayChangePicture: !!picture && (hosting || picture.authorId === campaign.myId),
    mayChange: note.text.map(({ by }) => hosting || by === campaign.myId),
    told: note.secrets.map(({ toldTo }) => nameAll(toldTo)),
    knownTo: nameAll(note.toldTo),
    facts,
    linked,
    lastSeen: lastSeen(campaign, note, names, (entry) => (forAll ? isPublic : mayRead)(campaign, entry)),
    mayManage: mayManage(campaign, note),
    hosting,
  };
}
