// Joining an entry into the one that it was meant for.

import { refuse } from '../../../refusal.ts';
import { requireHostOrPlayer } from '../../campaign/party.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import { line } from '../../core/line.ts';
import { mayManage, requireManager } from './edit.ts';
import { changeNote, NOTE_LIMITS, type Note, noteInLine } from './notes.ts';
import { saveJoinedNote } from './picture.ts';
import { keepSecrets } from './secrets.ts';

function newPassages(note: Note, into: Note): Note['text'] {
  return note.text.filter(({ said }) => !into.text.some((one) => one.said === said));
}

function secretsFit(note: Note, into: Note): boolean {
  return note.secrets.length === 0 || note.secrets.length + into.secrets.length <= NOTE_LIMITS.passages / 2;
}

function obstacleTo(campaign: Campaign, note: Note, into: Note): string | undefined {
  if (note.characterId) return `${note.name} is an NPC, so it stays an entry of its own.`;
  if (note.hidden && !into.hidden)
    return `${note.name} is hidden and ${into.name} is not, so joining them would show its text to the table. Reveal it first.`;
  if (note.toldTo.some((id) => !into.toldTo.includes(id)))
    return `A player knows of ${note.name} but not of ${into.name}. Reveal that to them first.`;
  // A refusal would tell a player that there are secrets.
  const isOverfull = isHost(campaign) && !secretsFit(note, into);
  if (isOverfull || into.text.length + newPassages(note, into).length > NOTE_LIMITS.passages)
    return `${into.name} is too full to take ${note.name} in. Join some of its passages with Change… first.`;
  return undefined;
}

export function mayJoin(campaign: Campaign, note: Note, into: Note): boolean {
  return mayManage(campaign, note) && !obstacleTo(campaign, note, into);
}

/** `into` keeps its name and kind, and its own picture and clock if it has them. */
export function joinNote(campaign: Campaign, note: Note, into: Note): Note {
  requireHostOrPlayer(campaign);
  requireManager(campaign, note, 'join');
  const obstacle = obstacleTo(campaign, note, into);
  if (obstacle) refuse(obstacle);
  const fit = secretsFit(note, into);
  // Apart and without a line, since a join that wrote a hidden entry would be missing from the players' log.
  if (!fit) changeNote(campaign, 'keep', true, (change) => keepSecrets(change, note));
  const passages = newPassages(note, into);
  const { pictureId, clock, reworded } = note;
  return changeNote(campaign, 'join', into.hidden, (change) => {
    // The log, recaps and book leave out what concerns a row that has gone, so this line takes over its words.
    const [first] = passages;
    change.log(line`${campaign.me} joined ${note.name} into ${noteInLine(into)}${first ? line`: ${first}` : '.'}`);
    change.remove('definitions', note.id);
    return saveJoinedNote(change, {
      ...(pictureId && { pictureId }),
      ...(clock && into.kind === 'thread' && { clock }),
      ...into,
      ...(reworded && { reworded: [...(into.reworded ?? []), ...reworded] }),
      text: [...into.text, ...passages],
      secrets: fit ? [...into.secrets, ...note.secrets] : into.secrets,
    });
  });
}
