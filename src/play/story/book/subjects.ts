// The book's cast and notebook: all that a name can link to.

import { withoutArticle } from '../../../wording.ts';
import { allCharacters, isNpc } from '../../characters/characters.ts';
import { storedProfile } from '../../characters/profiles.ts';
import type { Campaign, Character } from '../../core/campaign.ts';
import { isHost } from '../../core/hosts.ts';
import type { Said } from '../../core/line.ts';
import { knownListings, knownNote } from '../notebook/known.ts';
import { blankNote, type Note } from '../notebook/notes.ts';
import { pictureOfNote, portraitOf } from '../profiles/read.ts';
import { factLine, hasAuthor } from './events.ts';
import type { IndexCard, IndexCardOf } from './index-card.ts';
import { Links, type Subject, type Text } from './links.ts';

export interface CastMember {
  subject: Subject;
  player: string;
  retired: boolean;
  description: Text | null;
  card: IndexCard;
}

export interface BookNote extends Pick<Note, 'kind' | 'hidden' | 'closed' | 'clock'> {
  subject: Subject;
  text: Text[];
  secrets: { text: Text; toldTo: string[] }[];
  /** Who knows of a hidden entry. */
  knownTo: string[];
  /** An NPC's numbers, for hosts. */
  card: IndexCard | null;
  /** The facts and the other entries that name it. */
  facts: Text[];
  namedBy: Subject[];
}

export interface Notebook {
  notes: BookNote[];
  facts: Text[];
}

/** The notebook lets go of an NPC who retires unwritten, but one with a portrait is worth keeping. */
function notesOf(campaign: Campaign, npcs: Character[]): Note[] {
  const notes = knownListings(campaign).map((listing) => knownNote(campaign, listing));
  const listed = new Set(notes.map(({ characterId }) => characterId));
  for (const { id, name, hidden, retired } of npcs) {
    if (retired && !listed.has(id) && (!hidden || isHost(campaign)) && portraitOf(campaign, id))
      notes.push({ ...blankNote(name, 'person'), id, hidden, characterId: id });
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const filed = ({ name }: Note): string => withoutArticle(name);
  return notes.sort((one, other) => compare(filed(one), filed(other)));
}

const subjectsIn = (texts: Text[]): Set<Subject> => new Set(texts.flat().flatMap(({ subject }) => subject ?? []));

function notebookOf(campaign: Campaign, links: Links, notes: [Note, Subject][], indexCardOf: IndexCardOf): Notebook {
  const namesOf = (ids: number[]): string[] => ids.map((id) => campaign.nameOf(id));
  const isAuthored = (said: Said): boolean => hasAuthor(campaign, said);
  const pages = new Map<Subject, BookNote>();
  for (const [{ kind, hidden, closed, clock, text, secrets, toldTo, characterId }, subject] of notes) {
    const npc = characterId && isHost(campaign) ? campaign.get('characters', characterId) : undefined;
    pages.set(subject, {
      subject,
      kind,
      hidden,
      closed,
      clock,
      text: text.filter(isAuthored).map(({ said }) => links.words(said, subject)),
      secrets: secrets
        .filter((secret) => isAuthored(secret.text))
        .map((secret) => ({ text: links.words(secret.text.said, subject), toldTo: namesOf(secret.toldTo) })),
      knownTo: namesOf(toldTo),
      card: npc && !npc.struck ? indexCardOf(campaign, npc) : null,
      facts: [],
      namedBy: [],
    });
  }
  for (const { subject, text, secrets } of pages.values())
    for (const named of subjectsIn([...text, ...secrets.map((secret) => secret.text)]))
      pages.get(named)?.namedBy.push(subject);

  const facts = campaign
    .list('facts')
    .map((fact) => links.line(factLine(campaign, fact)))
    .filter((fact) => fact.length > 0);
  for (const fact of facts) {
    for (const named of subjectsIn([fact]))
      pages.get(named)?.facts.push(fact.map((piece) => (piece.subject === named ? { text: piece.text } : piece)));
  }
  return { notes: [...pages.values()], facts };
}

export function subjectsOf(
  campaign: Campaign,
  indexCardOf: IndexCardOf,
  withNotebook: boolean,
): { cast: CastMember[]; notebook: Notebook | null; links: Links } {
  const characters = allCharacters(campaign);
  const subjects = new Map<number, Subject>();
  const add = (anchor: string, name: string, picture: Subject['picture'], ...ids: (number | undefined)[]): Subject => {
    const subject = { anchor, name, picture, chapters: new Set<number>() };
    for (const id of ids) if (id !== undefined) subjects.set(id, subject);
    return subject;
  };
  const played = characters
    .filter((one) => !isNpc(one))
    .sort((one, other) => Number(one.retired) - Number(other.retired))
    .map((one, index) => [one, add(`cast-${index + 1}`, one.name, portraitOf(campaign, one.id), one.id)] as const);
  const notes = (withNotebook ? notesOf(campaign, characters.filter(isNpc)) : []).map(
    (note, index): [Note, Subject] => [
      note,
      add(`note-${index + 1}`, note.name, pictureOfNote(campaign, note), note.id, note.characterId),
    ],
  );

  const people = [...played, ...notes.filter(([{ kind }]) => kind === 'person')].map(([, subject]) => subject);
  const links = new Links(campaign, subjects, people);
  const cast = played.map(([character, subject]) => {
    const { description } = storedProfile(campaign, character.id);
    return {
      subject,
      player: campaign.nameOf(character.playerId ?? 0),
      retired: character.retired,
      description:
        description?.said && hasAuthor(campaign, description) ? links.words(description.said, subject) : null,
      card: indexCardOf(campaign, character),
    };
  });
  return { cast, links, notebook: withNotebook ? notebookOf(campaign, links, notes, indexCardOf) : null };
}
