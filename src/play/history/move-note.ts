// An entry that was started by mistake is undone, and what it held is added to the one that was meant.

import { refuse } from '../../refusal.ts';
import type { Campaign } from '../core/campaign.ts';
import { isHost } from '../core/hosts.ts';
import { creationOf, stands } from '../core/journal.ts';
import { knownNote, noteNumbered } from '../story/notebook/known.ts';
import type { Listing, Note } from '../story/notebook/notes.ts';
import { addNote, wouldShow } from '../story/notebook/write.ts';
import { undo, undoOffer } from './undo.ts';

export function moveNewNote(campaign: Campaign, listing: Listing, into: Note): Note {
  const note = knownNote(campaign, listing);
  if (wouldShow(note, into))
    refuse(`${note.name} is hidden, and adding it to ${into.name} would show its text to players. Reveal it first.`);
  const start = creationOf(campaign, note);
  const offer = start?.kind === 'note.add' && stands(start) && undoOffer(campaign, start.id);
  // A secret is an act of its own, also when it came with the entry.
  const [secret] = isHost(campaign) ? note.secrets : [];
  const isAsStarted = offer && !offer.obstacle && offer.dependentCount === (secret ? 1 : 0);
  if (!isAsStarted) refuse(`${note.name} is in use by now, so it stays. Copy what you need into ${into.name}.`);
  undo(campaign, start.id, offer.token);

  const [text] = note.text;
  const { pictureId } = note;
  if (!text && !secret && !pictureId) return noteNumbered(campaign, into.id);
  return addNote(campaign, {
    name: `#${into.id}`,
    text: text?.said,
    authorId: text?.by,
    secret: secret?.text.said,
    pictureId,
  });
}
