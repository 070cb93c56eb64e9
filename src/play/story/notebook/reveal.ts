// Hiding an entry, and revealing it or its secrets to the table or to one player.

import { refuse } from '../../../refusal.ts';
import type { Campaign, Entry, Member } from '../../core/campaign.ts';
import { redrawOpenCards } from '../../core/cards/cards.ts';
import { type Change, withChange } from '../../core/change.ts';
import { requireHost } from '../../core/hosts.ts';
import { line } from '../../core/line.ts';
import { publicListings, wholeNote } from './known.ts';
import { namesakesAmong } from './names.ts';
import { type Note, noteInLine, saveNote } from './notes.ts';
import { saveJoinedNote } from './picture.ts';

function setNpcHidden(change: Change, { characterId }: Note, hidden: boolean): void {
  if (!characterId) return;
  change.update('characters', characterId, { hidden });
  redrawOpenCards(change.campaign);
}

export function hideNote(campaign: Campaign, note: Note): Note {
  requireHost(campaign, 'hide an entry');
  if (note.hidden) refuse(`${note.name} is hidden already.`);
  return withChange(campaign, 'note.hide', (change) => {
    change.audience = 'hosts';
    change.log(line`${campaign.me} hid ${noteInLine(note)}.`);
    setNpcHidden(change, note, true);
    return saveNote(change, { ...note, hidden: true, toldTo: [] });
  });
}

/** Players may have started an entry of the same name meanwhile. It joins the revealed one. */
export function withNamesake(change: Change, note: Note): Note {
  const namesake = namesakesAmong(change.campaign, publicListings(change.campaign), note.name).find(
    ({ id }) => id !== note.id,
  );
  const other = namesake && wholeNote(change.campaign, namesake);
  if (!other || (other.characterId && note.characterId)) return note;
  // The table's row is the one that stays, since the log, recaps and book leave out what concerns a row that has gone.
  const [kept, gone] = other.id === other.characterId ? [note, other] : [other, note];
  if (gone.id !== gone.characterId) change.remove('definitions', gone.id);
  const characterId = note.characterId ?? other.characterId;
  return {
    ...other,
    ...note,
    id: kept.id,
    ...(characterId && { characterId }),
    ...(other.reworded && { reworded: [...(note.reworded ?? []), ...other.reworded] }),
    text: [...note.text, ...other.text],
    secrets: [...note.secrets, ...other.secrets],
  };
}

/** To one player, or with null to the table. Its secrets stay secret. */
export function revealNote(campaign: Campaign, note: Note, player: Member | null): Note {
  requireHost(campaign, 'reveal an entry');
  if (!note.hidden) refuse(`Everyone knows of ${note.name} already.`);
  if (player && note.toldTo.includes(player.id)) refuse(`${player.name} knows of ${note.name} already.`);
  return withChange(campaign, player ? 'note.tell' : 'note.reveal', (change) => {
    if (player) {
      change.audience = 'hosts';
      change.log(line`${campaign.me} told ${player} of ${noteInLine(note)}.`);
      return saveNote(change, { ...note, toldTo: [...note.toldTo, player.id] });
    }
    const [first] = note.text;
    change.announce(
      line`${campaign.me} revealed the ${note.kind} ${noteInLine(note)}${first ? line`: ${first}` : '.'}`,
    );
    const joined = withNamesake(change, note);
    setNpcHidden(change, note, false);
    return saveJoinedNote(change, { ...joined, hidden: false, toldTo: [] });
  });
}

/** One secret. Revealed to the table, it becomes part of the entry's text. */
export function revealSecret(campaign: Campaign, known: Note, index: number, player: Member | null): Note {
  requireHost(campaign, 'reveal a secret');
  const secret = known.secrets[index] ?? refuse('That secret has gone. Open the entry again.');
  if (player && secret.toldTo.includes(player.id)) refuse(`${player.name} knows that already.`);
  const note =
    known.hidden && !(player && known.toldTo.includes(player.id)) ? revealNote(campaign, known, player) : known;
  return withChange(campaign, player ? 'note.tell' : 'note.reveal', (change) => {
    if (player) {
      change.audience = 'hosts';
      change.log(line`${campaign.me} told ${player} a secret of ${noteInLine(note)}: ${secret.text}`);
      return saveNote(change, {
        ...note,
        secrets: note.secrets.with(index, { ...secret, toldTo: [...secret.toldTo, player.id] }),
      });
    }
    change.announce(line`${campaign.me} revealed a secret of ${noteInLine(note)}: ${secret.text}`);
    return saveNote(change, { ...note, text: [...note.text, secret.text], secrets: note.secrets.toSpliced(index, 1) });
  });
}

/** Whom an entry of the journal told in private, and of which entry of the notebook. */
export function tellingIn(entry: Entry): { playerId: number; noteId: number } | undefined {
  const [row] = entry.changes.rows;
  if (entry.kind !== 'note.tell' || !row) return undefined;
  // The line names the teller and then the player, who may be the same.
  const [, player] = entry.line.filter((part) => typeof part === 'object' && 'who' in part);
  return player && { playerId: player.who, noteId: row.id };
}
