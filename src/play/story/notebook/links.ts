// The facts and entries that name an entry, and the entries that it names.

import { namedInTexts, namer, phrasesNaming } from '../../../input/mentions.ts';
import { ShortNames } from '../../../input/short-names.ts';
import { foldText } from '../../../input/words.ts';
import type { Section } from '../../../store/search.ts';
import { allCharacters, isNpc } from '../../characters/characters.ts';
import type { Campaign } from '../../core/campaign.ts';
import { factText } from '../facts.ts';
import { withNames } from './known.ts';
import { type Listing, type Note, passagesOf } from './notes.ts';

const MOST_LINKED = 25;

/** The notebook as the page's readers know it. */
export interface Readable {
  listings: Listing[];
  sections: Section[];
  read(listing: Listing): Note;
}

export interface Links {
  /** Newest first. */
  facts: string[];
  /** First those that it names, and then those that name it. */
  linked: Note[];
  /** Whether any other text names it. */
  names(text: string): boolean;
}

const textsOf = (note: Note): string[] => passagesOf(note).map(({ said }) => said);

export function linksOf(campaign: Campaign, note: Note, { listings, sections, read }: Readable): Links {
  const { id, store } = campaign;
  const all = withNames(campaign, listings).reverse();
  const self = all.find((listing) => listing.id === note.id);
  const others = all.filter((listing) => listing !== self);
  const party = allCharacters(campaign).filter((character) => !isNpc(character));
  const shortNames = new ShortNames<{ name: string }>([...all.filter(({ kind }) => kind === 'person'), ...party]);
  const calledIn = (text: string): object[] => shortNames.find(text).map(({ item }) => item);

  const parts = self ? shortNames.of(self) : [];
  const namesInFull = namer(note.name);
  const names = (text: string): boolean => {
    const folded = foldText(text);
    // Looking for a part is much quicker than reading who is called what.
    const mayCall = parts.some((part) => folded.includes(part));
    return namesInFull(folded) || (mayCall && calledIn(text).some((one) => one === self));
  };
  // The index passes every row that names it, and few others. It cannot tell for a name without letters.
  const phrases = [note.name, ...parts].flatMap(phrasesNaming);
  const rows = store.search.rowsWith(id, sections, phrases);
  const mayName = (rowId: number): boolean => phrases.length === 0 || rows.has(rowId);

  const texts = textsOf(note);
  const named = new Set([...namedInTexts(texts, others), ...texts.flatMap(calledIn)]);
  const linked = others
    .filter((listing) => named.has(listing))
    .slice(0, MOST_LINKED)
    .map(read);
  for (const listing of others) {
    if (linked.length === MOST_LINKED) break;
    const other = mayName(listing.id) && !named.has(listing) && read(listing);
    if (other && textsOf(other).some(names)) linked.push(other);
  }
  const facts = store.find.factNumbers(id).filter(mayName).reverse();
  return { facts: facts.map((factId) => factText(campaign.need('facts', factId))).filter(names), linked, names };
}
