import { sameName } from '../../../input/names.ts';
import { type NpcMaker, planNpc } from '../../characters/npcs.ts';
import type { Campaign } from '../../core/campaign.ts';
import { withChange } from '../../core/change.ts';
import { allListings, wholeNote } from './known.ts';
import { namesakesAmong } from './names.ts';
import type { Note } from './notes.ts';
import { saveJoinedNote } from './picture.ts';
import { withNamesake } from './reveal.ts';

function peopleCalled(campaign: Campaign, name: string): Note[] {
  return namesakesAmong(campaign, allListings(campaign), name)
    .filter(({ kind }) => kind === 'person')
    .map((listing) => wholeNote(campaign, listing));
}

function hasNpc(campaign: Campaign, { characterId }: Note): boolean {
  return characterId !== undefined && campaign.get('characters', characterId)?.retired === false;
}

/** The person whose name differs only by an article, unless an NPC or the bestiary has exactly what was typed. */
export function personByArticle(campaign: Campaign, maker: NpcMaker<object>, name: string): Note | undefined {
  const people = peopleCalled(campaign, name);
  const isExact = (person: Note): boolean => sameName(person.name, name);
  const exact = people.filter(isExact);
  // An entry that players began meanwhile does not stand in for the hidden person.
  const isMeant = (other: Note): boolean => exact.every(({ id, hidden }) => other.hidden && !hidden && other.id < id);
  const others = people.filter((other) => !isExact(other) && isMeant(other));
  const person = others.find((note) => hasNpc(campaign, note)) ?? others[0];
  if (!person) return undefined;
  const { like, fromBestiary } = planNpc(campaign, maker, name, {});
  return like || fromBestiary ? undefined : person;
}

/** The entry of the NPC of exactly that name. If there is none, a new one starts as hidden as the notebook holds it. */
export function npcInNotebook(campaign: Campaign, name: string): { entry: Note | undefined; startsHidden: boolean } {
  const namesakes = peopleCalled(campaign, name).filter((person) => sameName(person.name, name));
  const entry = namesakes.find((note) => hasNpc(campaign, note));
  return { entry, startsHidden: !entry && namesakes.some(({ hidden, characterId }) => hidden && !characterId) };
}

/**
 * Makes a new NPC and the person of that name one thing. If only the entry is hidden, it stays apart until revealed.
 * `before` is the NPC's entry as the command found it.
 */
export function joinNpcAndNote(campaign: Campaign, name: string, before: Note | undefined): void {
  const namesakes = peopleCalled(campaign, name);
  const npc = namesakes.find((note) => hasNpc(campaign, note) && sameName(note.name, name));
  const written = namesakes.find((note) => !hasNpc(campaign, note) && note.hidden === npc?.hidden);
  if (!npc || !written) return;
  // Names that differ by an article are joined only by a reveal: the bestiary's Wolf is not The Wolf.
  if (!sameName(written.name, name) && !(before?.hidden && !npc.hidden)) return;
  withChange(campaign, 'note.npc', (change) => {
    if (npc.id === npc.characterId) saveJoinedNote(change, { ...written, characterId: npc.id });
    // It had an entry of its own while it was hidden.
    else if (!npc.hidden) saveJoinedNote(change, withNamesake(change, npc));
  });
}
