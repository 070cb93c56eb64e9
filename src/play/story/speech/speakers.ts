// Whom someone may speak as.

import { bareKey, findName, matchKey, nearestTo, resolveName, suggestNames } from '../../../input/names.ts';
import { refuse } from '../../../refusal.ts';
import { activeCharacter, isNpc, knownCharacters, requireControl } from '../../characters/characters.ts';
import type { Campaign, Character } from '../../core/campaign.ts';
import { isHost, requireHost } from '../../core/hosts.ts';
import { knownListings, withNames } from '../notebook/known.ts';
import { wordsOfKey } from '../notebook/names.ts';

/** A character, an NPC, or a person who is only in the notebook. */
export interface Speaker {
  id: number;
  name: string;
  hidden: boolean;
  character?: Character;
}

/** `like` spares reading the names of the notebook's other people. */
function knownSpeakers(campaign: Campaign, like: string = ''): (Speaker & { label: string })[] {
  const labelled = ({ id, name, hidden }: Speaker, character?: Character): Speaker & { label: string } => {
    const whose = character?.playerId ? campaign.nameOf(character.playerId) : 'NPC';
    return { id, name, hidden, character, label: `${name} (${whose})` };
  };
  const characters = knownCharacters(campaign);
  // An entry about a player's character is no NPC.
  const played = new Set(characters.filter((one) => !isNpc(one)).map(({ name }) => matchKey(name)));
  const people = withNames(
    campaign,
    knownListings(campaign).filter(({ kind, characterId }) => kind === 'person' && !characterId),
    like,
  ).filter((person) => !played.has(person.matchKey));
  return [
    ...characters.map((character) => labelled(character, character)),
    ...people.reverse().map((person) => ({ ...labelled({ hidden: false, ...person }), matchKey: person.matchKey })),
  ];
}

const speaksForNpcs = (campaign: Campaign): boolean => campaign.settings.solo || isHost(campaign);

export function suggestSpeakers(campaign: Campaign, typed: string): { name: string; value: string }[] {
  const { myId } = campaign;
  const forNpcs = speaksForNpcs(campaign);
  const isOffered = ({ hidden, character }: Speaker): boolean =>
    !hidden && (character && !isNpc(character) ? character.playerId === myId : forNpcs);
  return suggestNames(typed, knownSpeakers(campaign, typed).filter(isOffered));
}

/** A typo in one word of a longer name is asked about too. */
function speakerAmong(typed: string, speakers: Speaker[]): Speaker {
  const bare = bareKey(typed);
  const found = findName(typed, speakers) ?? speakers.find(({ name }) => bareKey(name) === bare);
  if (found) return found;
  const byWords = (one: Speaker): Speaker & { aliases: string[] } => ({
    ...one,
    aliases: wordsOfKey(bareKey(one.name)),
  });
  const nearest = nearestTo(typed, speakers) ?? nearestTo(typed, speakers.map(byWords));
  if (nearest) refuse(`There is no character or NPC called “${typed}”. Did you mean ${nearest.name}?`);
  return resolveName(typed, speakers, 'character or NPC');
}

/** Without a name, the asker's active character. Null is the asker's own voice. */
export function speakerNamed(campaign: Campaign, typed: string | undefined): Speaker | null {
  if (typed === undefined) {
    const character = activeCharacter(campaign);
    return character ? { ...character, character } : null;
  }
  const speaker = speakerAmong(typed, knownSpeakers(campaign));
  const { name, character, hidden } = speaker;
  if (character && !isNpc(character)) requireControl(campaign, character, `speak as ${name}`);
  else if (!speaksForNpcs(campaign)) requireHost(campaign, `speak as ${name}`);
  if (hidden)
    refuse(`${name} is hidden, and a post would give that away. Reveal the entry first, from \`/note show\`.`);
  return speaker;
}
