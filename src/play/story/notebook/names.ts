// Entries by their names.

import { bareKey, exactName, foldName, matchesOf, matchKey, resolveName, sameName } from '../../../input/names.ts';
import { oneLine } from '../../../input/text.ts';
import { refuse } from '../../../refusal.ts';
import { withoutArticle } from '../../../wording.ts';
import type { Campaign, Entry } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import {
  knownListings,
  knownNote,
  type NamedListing,
  noteIsGone,
  publicListings,
  wholeNote,
  withNames,
} from './known.ts';
import { type Listing, NOTE_LIMITS, type Note, noteLabel } from './notes.ts';
import { searchAmong } from './search.ts';

type Labelled = Listing & { name: string; label: string };

const labelled = (listing: Listing & { name: string }): Labelled => ({ ...listing, label: noteLabel(listing) });

export function tidyName(typed: string): string {
  const name = oneLine(typed);
  if (!foldName(name) || name.length > NOTE_LIMITS.name)
    refuse(`An entry’s name has 1 to ${NOTE_LIMITS.name} characters.`);
  return name;
}

export function wordsOfKey(key: string): string[] {
  return key.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** Those of that name, with or without its article. Older campaigns may have both, so the exact ones come first. */
export function namesakesAmong(campaign: Campaign, listings: readonly Listing[], name: string): NamedListing[] {
  const [key, bare] = [matchKey(name), bareKey(name)];
  return withNames(campaign, listings, bare)
    .filter((listing) => withoutArticle(listing.matchKey) === bare)
    .sort((one, other) => Number(other.matchKey === key) - Number(one.matchKey === key));
}

/** Those that a typed name, label or number could mean. */
function candidatesFor(campaign: Campaign, typed: string, listings: readonly Listing[]): Labelled[] {
  const number = Number(typed.replace('#', ''));
  const numbered = listings.filter(({ id }) => id === number).map((listing) => knownNote(campaign, listing));
  const named = withNames(campaign, listings, typed).filter(({ id }) => id !== number);
  return [...numbered, ...named].map(labelled);
}

/** Only the whole name counts, since any other starts a new entry. One that is hidden from the asker does not count. */
export function noteCalled(
  campaign: Campaign,
  typed: string,
  listings: readonly Listing[] = knownListings(campaign),
): Note | undefined {
  const known =
    exactName(typed, candidatesFor(campaign, typed, listings)) ?? namesakesAmong(campaign, listings, typed)[0];
  if (!known && /^#\d+$/.test(typed.trim())) noteIsGone();
  return known && wholeNote(campaign, known);
}

/** A host's text goes to a hidden entry also once a player has started one of that name without its article. */
export function noteToAddTo(
  campaign: Campaign,
  typed: string,
  listings: readonly Listing[] = knownListings(campaign),
): Note | undefined {
  const known = noteCalled(campaign, typed, listings);
  if (!known || known.hidden || !isHost(campaign)) return known;
  const older = namesakesAmong(campaign, listings, typed).find(({ id, hidden }) => hidden && id < known.id);
  return older ? wholeNote(campaign, older) : known;
}

/** The best matches: the whole name, with or without its article, then whole words of it, then the start of a word. */
function meantBy(campaign: Campaign, typed: string, known: readonly Listing[]): Labelled[] {
  const candidates = candidatesFor(campaign, typed, known);
  const matches = matchesOf(typed, candidates);
  if (exactName(typed, matches) || matches.some(({ id }) => String(id) === typed.trim())) return matches;
  const namesakes = namesakesAmong(campaign, known, typed);
  if (namesakes.length > 0) return namesakes.map(labelled);
  const spaced = (name: string): string => ` ${wordsOfKey(matchKey(name)).join(' ')} `;
  const words = spaced(typed);
  const whole = words.trim() ? candidates.filter(({ name }) => spaced(name).includes(words)) : [];
  return whole.length > 0 ? whole : matches;
}

/** A word of a name, or the start of one, will do. */
export function listingNamed(campaign: Campaign, typed: string, known: readonly Listing[]): Listing {
  if (known.length === 0) refuse('The notebook is empty. Anyone can start it with `/note add`.');
  const meant = meantBy(campaign, typed, known);
  const [first] = meant;
  // Typing more cannot tell two of one label apart, so the older is meant, as when adding to it.
  if (first && meant.every(({ label }) => label === first.label)) return first;
  if (first) {
    // As an alias of each, it matches them all alike, and so they are asked between.
    const alike = meant.map((one) => ({ ...one, aliases: [typed] }));
    return resolveName(typed, alike, 'entry');
  }
  const [best] = searchAmong(campaign, typed, known);
  if (best)
    refuse(
      `There is no entry called “${typed}”. Did you mean ${knownNote(campaign, best).name}? \`/note list\` searches the whole notebook.`,
    );
  return resolveName(typed, withNames(campaign, known).map(labelled), 'entry');
}

/** Whether undoing it puts that row's name back before the table, which undoing a rewording does not. */
function tookNameOf({ kind, changes }: Entry, id: number): boolean {
  return changes.rows.some((row) => row.id === id && (kind === 'note.hide' || row.before?.name !== undefined));
}

/** An undo may bring back an entry, or its old name, that another has taken since. An NPC may have a namesake. */
export function requireNotesApart(campaign: Campaign, undone: readonly Entry[]): void {
  const acts = undone.filter(({ kind }) => ['note.hide', 'note.delete', 'note.edit'].includes(kind));
  if (acts.length === 0) return;
  const written = new Set(acts.flatMap(({ changes }) => changes.rows.map(({ id }) => id)));
  const listings = publicListings(campaign).filter(({ characterId }) => !characterId);
  for (const listing of listings.filter(({ id }) => written.has(id))) {
    const { name } = wholeNote(campaign, listing);
    // An older campaign may have had the name with and without its article all along.
    const isNewer = (id: number): boolean => acts.some((act) => act.id < id && tookNameOf(act, listing.id));
    const other = namesakesAmong(campaign, listings, name).find(
      (one) => one.id !== listing.id && (sameName(one.name, name) || isNewer(one.id)),
    );
    if (other) {
      const taken = sameName(other.name, name) ? name : other.name;
      refuse(`The notebook has another entry called ${taken} by now. Rename or delete that one first.`);
    }
  }
}
