import { refuse } from '../refusal.ts';
import type { Change } from './change.ts';
import { isHost, requireSelfOrHost } from './hosts.ts';
import { line } from './line.ts';
import { entriesBefore, NEWEST } from './log.ts';
import { foldName, resolveName, suggestNames } from './names.ts';
import { requirePlayer } from './party.ts';
import { seatOf, setSeat } from './seats.ts';
import type { Character, Member, Table } from './table.ts';

export const NAME_LIMIT = 60;
const MOST_CHARACTERS = 500;

/** Every character and NPC whose creation stands, retired and hidden ones too. */
export function allCharacters(table: Table): Character[] {
  return table.list('characters').filter(({ struck }) => !struck);
}

/** Those that the asker may know of. */
export function knownCharacters(table: Table, { retired = false }: { retired?: boolean } = {}): Character[] {
  const seesHidden = isHost(table);
  return allCharacters(table).filter((one) => (seesHidden || !one.hidden) && (retired || !one.retired));
}

export function activeCharacter(table: Table, memberId: number | undefined = table.myId): Character | undefined {
  const { characterId } = seatOf(table, memberId);
  return characterId === null ? undefined : table.get('characters', characterId);
}

/** A character that a stored number points to, unless its creation has been undone since. */
export function characterNumbered(table: Table, id: number): Character {
  const character = table.get('characters', id);
  if (!character || character.struck || (character.hidden && !isHost(table)))
    refuse('That character is not in the campaign any more.');
  return character;
}

function labelled(table: Table, characters: Character[]): (Character & { label: string })[] {
  const whose = ({ playerId }: Character): string => (playerId === null ? 'NPC' : table.nameOf(playerId));
  return characters.map((one) => ({ ...one, label: `${one.name} (${whose(one)}${one.retired ? ', retired' : ''})` }));
}

/** The one named, or else the asker's active character. A mention names that player's. */
export function characterNamed(
  table: Table,
  typed: string | undefined,
  among: Character[] = knownCharacters(table),
): Character {
  const mentioned = typed?.match(/^<@!?(\d+)>$/)?.[1];
  if (mentioned) {
    const member = table.store.find.member(table.id, mentioned);
    return (member && activeCharacter(table, member.id)) ?? refuse('That player has no character yet.');
  }
  if (typed !== undefined) return resolveName(typed, labelled(table, among), 'character');
  const active = activeCharacter(table);
  if (active) return active;
  const another = isHost(table) ? ', or name another with the character option' : '';
  return refuse(`You have no character yet. Make one with \`/character quick\` or \`/character create\`${another}.`);
}

export function isNpc({ playerId }: Character): boolean {
  return playerId === null;
}

/** The retired too, for looking back. */
export function charactersEver(table: Table): Character[] {
  return knownCharacters(table, { retired: true });
}

/** The asker's own come first. */
export function suggestCharacters(
  table: Table,
  typed: string,
  among: Character[] = knownCharacters(table),
): { name: string; value: string }[] {
  const { myId } = table;
  const ownFirst = among.toSorted((one, other) => Number(other.playerId === myId) - Number(one.playerId === myId));
  return suggestNames(typed, labelled(table, ownFirst));
}

/** Its player may, and any host. `deed` completes "Only Ana or the Game Host can …". */
export function requireControl(table: Table, character: Character, deed: string): void {
  requireSelfOrHost(table, character.playerId, deed);
}

/** The character named, or the active one, if the asker may act for it. */
export function ownCharacter(
  table: Table,
  typed: string | undefined,
  deed: string = 'act for that character',
): Character {
  const character = characterNamed(table, typed);
  requireControl(table, character, deed);
  return character;
}

/** From its first roll on, a character's numbers are the table's business. */
export function hasRolled(table: Table, character: Character): boolean {
  for (const entry of entriesBefore(table, NEWEST, { characterId: character.id, topic: 'roll' })) {
    if (entry.undoneBy === null) return true;
  }
  return false;
}

/** A hidden NPC's name counts as free to players, or the refusal would give it away. */
export function isNameFree(table: Table, name: string, except?: Character): boolean {
  return !knownCharacters(table).some((other) => other.id !== except?.id && foldName(other.name) === foldName(name));
}

/** The name, tidied. */
export function requireFreeName(table: Table, typed: string, except?: Character): string {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (!foldName(name) || name.length > NAME_LIMIT) refuse(`A character’s name has 1 to ${NAME_LIMIT} characters.`);
  if (!isNameFree(table, name, except)) refuse(`There is already a character called ${name}. Pick another name.`);
  return name;
}

/** A player's new character becomes their active one. Without a player it is an NPC. */
export function addCharacter(
  adding: Change,
  values: { player: Member | null; name: string; sheet: unknown; hidden?: boolean },
): Character {
  const { table } = adding;
  const { player, sheet, hidden = false } = values;
  if (allCharacters(table).filter(({ retired }) => !retired).length >= MOST_CHARACTERS)
    refuse(`A campaign can keep ${MOST_CHARACTERS} characters and NPCs. Retire some with \`/character retire\`.`);
  if (player) requirePlayer(table, player);
  const name = requireFreeName(table, values.name);
  const character = adding.insert('characters', {
    playerId: player?.id ?? null,
    name,
    sheet,
    hidden,
    retired: false,
    struck: false,
  });
  if (player) setSeat(adding, player.id, { characterId: character.id });
  return character;
}

/** A hidden NPC is known to hosts alone: it is in no list, log or tracker that players see. */
export function setHidden(changing: Change, npc: Character, hidden: boolean): void {
  if (npc.hidden === hidden) return;
  changing.update('characters', npc.id, { hidden });
  changing.log(hidden ? line`${npc} is hidden from the players.` : line`${npc} is no longer hidden.`);
}

/** A file whose name is that of a character in the asker's hands updates it. Any other makes a new one. */
export function importTarget(table: Table, name: string): Character | null {
  const namesake = knownCharacters(table).find((one) => foldName(one.name) === foldName(name) && !isNpc(one));
  return namesake && (namesake.playerId === table.myId || isHost(table)) ? namesake : null;
}

/** The name itself, or with the first number after it that makes it free. */
export function freeName(table: Table, name: string): string {
  let free = name;
  for (let number = 2; !isNameFree(table, free); number++) free = `${name} ${number}`;
  return free;
}
