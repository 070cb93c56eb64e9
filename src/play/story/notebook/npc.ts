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

/** Those of exactly that name, if there are any. */
function peopleMeant(campaign: Campaign, name: string): Note[] {
  const people = peopleCalled(campaign, name);
  const exact = people.filter((person) => sameName(person.name, name));
  return exact.length > 0 ? exact : people;
}

function hasNpc(campaign: Campaign, { characterId }: Note): boolean {
  return characterId !== undefined && campaign.get('characters', characterId)?.retired === false;
}

/** The person whose name differs only by an article, unless an NPC or the bestiary has exactly what was typed. */
export function personByArticle(campaign: Campaign, maker: NpcMaker<object>, name: string): Note | undefined {
  const people = peopleMeant(campaign, name);
  const person = people.find((note) => hasNpc(campaign, note)) ?? people[0];
  if (!person || sameName(person.name, name)) return undefined;
  const { like, fromBestiary } = planNpc(campaign, maker, name, {});
  return like || fromBestiary ? undefined : person;
}

/** The entry of the NPC who has exactly that name. */
export function npcEntry(campaign: Campaign, name: string): Note | undefined {
  return peopleCalled(campaign, name).find((note) => hasNpc(campaign, note) && sameName(note.name, name));
}

/** Whether an NPC of that name would be new, and the notebook holds it as hidden. */
export function startsHidden(campaign: Campaign, name: string): boolean {
  const namesakes = peopleMeant(campaign, name);
  return (
    namesakes.some(({ hidden, characterId }) => hidden && !characterId) &&
    !namesakes.some((note) => hasNpc(campaign, note))
  );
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
  // An older campaign's two, with and without the article, are not joined by a mere look at the NPC.
  if (before?.hidden === npc.hidden && !sameName(written.name, name)) return;
  withChange(campaign, 'note.npc', (change) => {
    if (npc.id === npc.characterId) saveJoinedNote(change, { ...written, characterId: npc.id });
    // It had an entry of its own while it was hidden.
    else if (!npc.hidden) saveJoinedNote(change, withNamesake(change, npc));
  });
}
