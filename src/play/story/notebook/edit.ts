import { refuse } from '../../../refusal.ts';
import type { Said } from '../../../store/stored.ts';
import { stampOf } from '../../characters/stamp.ts';
import type { Campaign } from '../../core/campaign.ts';
import { isHost, requireHost, requireSelfOrHost } from '../../core/hosts.ts';
import { line } from '../../core/line.ts';
import { pictureOfNote } from '../profiles/read.ts';
import { noteCalled, tidyName } from './names.ts';
import type { Note, NoteKind } from './notes.ts';
import { changeNote, noteInLine, saveNote } from './notes.ts';
import { withRewording } from './rewording.ts';
import { keepSecrets } from './secrets.ts';

/** A host, or whoever alone has written in it. */
export function mayManage(campaign: Campaign, note: Note): boolean {
  if (isHost(campaign)) return true;
  const authors = [...note.text.map(({ by }) => by), pictureOfNote(campaign, note)?.authorId].filter(Boolean);
  return !note.hidden && !note.characterId && authors.length > 0 && authors.every((id) => id === campaign.myId);
}

function requireManager(campaign: Campaign, note: Note, verb: string): void {
  if (!mayManage(campaign, note)) requireHost(campaign, `${verb} an entry that others have written in`);
}

export function renameNote(campaign: Campaign, note: Note, typed: string, kind: NoteKind): Note {
  requireManager(campaign, note, 'rename');
  const name = tidyName(typed);
  if (name === note.name && kind === note.kind) refuse(`${name} is that already.`);
  if (note.characterId) refuse(`${note.name} is an NPC, so it keeps its name and stays a person.`);
  const namesake = noteCalled(campaign, name);
  if (namesake && namesake.id !== note.id) refuse(`The notebook has an entry called ${namesake.name} already.`);
  return changeNote(campaign, 'edit', note.hidden, (change) => {
    change.log(line`${campaign.me} changed ${note.name} to the ${kind} ${name}.`);
    return saveNote(change, { ...note, name, kind });
  });
}

export interface PassageRef {
  secret: boolean;
  index: number;
}

export function passageAt(campaign: Campaign, note: Note, { secret, index }: PassageRef): Said {
  if (secret) requireHost(campaign, 'change a secret');
  const passage =
    (secret ? note.secrets[index]?.text : note.text[index]) ?? refuse('That passage has gone. Open the entry again.');
  requireSelfOrHost(campaign, passage.by, 'change that passage');
  return passage;
}

/** Empty text removes the passage. `stamp` is of the words that the form was opened with. */
export function rewritePassage(campaign: Campaign, note: Note, at: PassageRef, stamp: string, text: string): Note {
  const was = passageAt(campaign, note, at);
  if (stampOf({ text: was.said }) !== stamp)
    refuse('That passage changed while the form was open. Open the entry again.');
  if (text === was.said) return note;
  // Still its first author's, so that erasing them takes what is left of their words. But people can download their
  // own words, so what is written out of their sight is the writer's.
  const said = text ? [{ said: text, by: note.hidden ? campaign.me.id : was.by }] : [];
  const next = at.secret
    ? {
        ...note,
        secrets: note.secrets.toSpliced(
          at.index,
          1,
          ...said.map((one) => ({ text: one, toldTo: note.secrets[at.index]?.toldTo ?? [] })),
        ),
      }
    : { ...note, text: note.text.toSpliced(at.index, 1, ...said) };
  return changeNote(campaign, 'edit', at.secret || note.hidden, (change) => {
    change.log(
      line`${campaign.me} ${text ? 'reworded' : 'removed'} a ${at.secret ? 'secret' : 'passage'} of ${noteInLine(note)}.`,
    );
    return saveNote(change, withRewording(next, was.said, text));
  });
}

/** A player's deletion would take a host's secrets with it, so then only their own words go. */
export function deleteNote(campaign: Campaign, note: Note): void {
  requireManager(campaign, note, 'delete');
  if (note.id === note.characterId)
    refuse(`Nothing is written about ${note.name}. \`/character retire\` puts the NPC away.`);
  changeNote(campaign, 'delete', note.hidden, (change) => {
    change.remove('definitions', note.id);
    if (!isHost(campaign)) keepSecrets(change, note);
    change.log(line`${campaign.me} deleted the entry ${noteInLine(note)}.`);
  });
}
