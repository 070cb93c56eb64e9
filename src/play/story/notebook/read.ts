// Gathering all that is known of one entry.

import { namedInTexts, namer, phrasesNaming } from '../../../input/mentions.ts';
import { refuse } from '../../../refusal.ts';
import type { Section } from '../../../store/search.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { isPublic, mayRead } from '../../core/journal.ts';
import { factText } from '../facts.ts';
import type { Picture } from '../pictures/pictures.ts';
import { pictureOfNote } from '../profiles/read.ts';
import { mayManage } from './edit.ts';
import {
  knownListings,
  knownNote,
  listingNumbered,
  type NamedListing,
  noteIsGone,
  publicListings,
  publicNote,
  withNames,
} from './known.ts';
import { type LastSeen, lastSeen } from './last-seen.ts';
import { listingNamed } from './names.ts';
import { type Listing, type Note, passagesOf } from './notes.ts';
import { knownSections } from './search.ts';

const MOST_LINKED = 25;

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

/** Passes every row whose passages name it, and few others, so that only those need be read. */
function mayName({ id, store }: Campaign, name: string, sections: Section[]): (rowId: number) => boolean {
  const phrases = phrasesNaming(name);
  const rows = store.search.rowsWith(id, sections, phrases);
  return (rowId) => phrases.length === 0 || rows.has(rowId);
}

const textsOf = (note: Note): string[] => passagesOf(note).map(({ said }) => said);

/** First those that it names, and then those that name it. */
function linkedTo(
  note: Note,
  others: NamedListing[],
  mayNameIt: (id: number) => boolean,
  read: (one: Listing) => Note,
): Note[] {
  const named = namedInTexts(textsOf(note), others).slice(0, MOST_LINKED);
  const linked = named.map(read);
  const names = namer(note.name);
  for (const listing of others) {
    if (linked.length === MOST_LINKED) break;
    const other = mayNameIt(listing.id) && !named.includes(listing) && read(listing);
    if (other && textsOf(other).some(names)) linked.push(other);
  }
  return linked;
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
  const mayNameIt = mayName(campaign, note.name, forAll ? ['text'] : knownSections(campaign));
  const others = withNames(campaign, listings)
    .filter(({ id }) => id !== note.id)
    .reverse();
  const facts = campaign.store.find.factNumbers(campaign.id).filter(mayNameIt).reverse();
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
    facts: facts.map((id) => factText(campaign.need('facts', id))).filter(namer(note.name)),
    linked: linkedTo(note, others, mayNameIt, read),
    lastSeen: lastSeen(campaign, note, (entry) => (forAll ? isPublic : mayRead)(campaign, entry)),
    mayManage: mayManage(campaign, note),
    hosting,
  };
}
