// Entries by their names.

import { exactName, foldName, matchesOf, matchKey, resolveName } from '../../../input/names.ts';
import { oneLine } from '../../../input/text.ts';
import { refuse } from '../../../refusal.ts';
import type { Campaign, Entry } from '../../core/campaign.ts';
import { knownListings, knownNote, noteIsGone, publicListings, wholeNote, withNames } from './known.ts';
import { type Listing, NOTE_LIMITS, type Note, noteLabel } from './notes.ts';
import { searchAmong } from './search.ts';

type Labelled = Listing & { name: string; label: string };

export function tidyName(typed: string): string {
  const name = oneLine(typed);
  if (!foldName(name) || name.length > NOTE_LIMITS.name)
    refuse(`An entry’s name has 1 to ${NOTE_LIMITS.name} characters.`);
  return name;
}

export function namesakesAmong(campaign: Campaign, listings: readonly Listing[], name: string): Listing[] {
  return withNames(campaign, listings, name).filter((listing) => listing.matchKey === matchKey(name));
}

/** Those that a typed name, label or number could mean. */
function candidatesFor(campaign: Campaign, typed: string, listings: readonly Listing[]): Labelled[] {
  const number = Number(typed.replace('#', ''));
  const numbered = listings.filter(({ id }) => id === number).map((listing) => knownNote(campaign, listing));
  const named = withNames(campaign, listings, typed).filter(({ id }) => id !== number);
  return [...numbered, ...named].map((listing) => ({ ...listing, label: noteLabel(listing) }));
}

/** Only the whole name counts, since any other starts a new entry. One that is hidden from the asker does not count. */
export function noteCalled(campaign: Campaign, typed: string): Note | undefined {
  const known = exactName(typed, candidatesFor(campaign, typed, knownListings(campaign)));
  if (!known && /^#\d+$/.test(typed.trim())) noteIsGone();
  return known && wholeNote(campaign, known);
}

/** The start of a name will do. */
export function listingNamed(campaign: Campaign, typed: string, known: readonly Listing[]): Listing {
  if (known.length === 0) refuse('The notebook is empty. Anyone can start it with `/note add`.');
  const candidates = candidatesFor(campaign, typed, known);
  const [first, ...others] = matchesOf(typed, candidates);
  // Typing more cannot tell two of one label apart, so the older is meant, as when adding to it.
  if (first)
    return others.every(({ label }) => label === first.label) ? first : resolveName(typed, candidates, 'entry');
  const [best] = searchAmong(campaign, typed, known);
  if (best)
    refuse(
      `There is no entry called “${typed}”. Did you mean ${knownNote(campaign, best).name}? \`/note list\` searches the whole notebook.`,
    );
  return resolveName(typed, withNames(campaign, known), 'entry');
}

/** An undo may bring back an entry, or its old name, that another has taken since. An NPC may have a namesake. */
export function requireNotesApart(campaign: Campaign, undone: readonly Entry[]): void {
  const acts = undone.filter(({ kind }) => ['note.hide', 'note.delete', 'note.edit'].includes(kind));
  if (acts.length === 0) return;
  const written = new Set(acts.flatMap(({ changes }) => changes.rows.map(({ id }) => id)));
  const listings = publicListings(campaign).filter(({ characterId }) => !characterId);
  for (const listing of listings.filter(({ id }) => written.has(id))) {
    const { name } = wholeNote(campaign, listing);
    if (namesakesAmong(campaign, listings, name).length > 1)
      refuse(`The notebook has another entry called ${name} by now. Rename or delete that one first.`);
  }
}
