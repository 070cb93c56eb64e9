import { refuse } from '../refusal.ts';
import { reviseCard } from './cards/cards.ts';
import { type Change, change } from './change.ts';
import { isHost, requireHost, requireSelfOrHost } from './hosts.ts';
import { line, namedIn } from './line.ts';
import { entriesBefore, NEWEST } from './log.ts';
import { foldName, resolveName, suggestNames } from './names.ts';
import { join, requirePlayer } from './party.ts';
import { seatOf, setSeat } from './seats.ts';
import type { CardRow, Character, Member, Table } from './table.ts';
import type { Person } from './world.ts';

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
  return (
    activeCharacter(table) ??
    refuse('You have no character yet. Make one with `/character quick` or `/character create`.')
  );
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

/** Takes a character out of its player's hands, who falls back on another if they have one. */
function setAside(changing: Change, character: Character): void {
  const { table } = changing;
  const { playerId } = character;
  if (playerId === null || seatOf(table, playerId).characterId !== character.id) return;
  const next = allCharacters(table).findLast(
    (one) => one.playerId === playerId && !one.retired && one.id !== character.id,
  );
  setSeat(changing, playerId, { characterId: next?.id ?? null });
}

/** Switching to a retired character brings it back. */
export function switchCharacter(table: Table, typed: string): void {
  const character = characterNamed(table, typed, knownCharacters(table, { retired: true }));
  requireControl(table, character, `switch to ${character.name}`);
  const { playerId } = character;
  if (playerId === null && !character.retired)
    refuse(`${character.name} is an NPC. Name it in a command’s character option instead.`);
  if (playerId !== null && seatOf(table, playerId).characterId === character.id)
    refuse(`${character.name} is already in play.`);
  if (character.retired) requireFreeName(table, character.name, character);
  change(table, 'character.switch', (switching) => {
    switching.update('characters', character.id, { retired: false });
    if (playerId !== null) setSeat(switching, playerId, { characterId: character.id });
    switching.announce(
      playerId === null ? line`${character} is back.` : line`${{ id: playerId }} now plays ${character}.`,
    );
  });
}

export function retireCharacter(table: Table, typed: string | undefined): void {
  const character = ownCharacter(table, typed, 'retire that character');
  change(table, 'character.retire', (retiring) => {
    setAside(retiring, character);
    retiring.update('characters', character.id, { retired: true });
    retiring.announce(line`${character} has retired.`);
  });
}

/** Whatever the table was waiting on the old player to do for that character, it now asks of the new one. */
function passCards(handing: Change, { id, playerId }: Character, player: Member): void {
  const { table } = handing;
  const isAbout = ({ awaits, state }: CardRow): boolean =>
    namedIn(awaits.to).includes(id) ||
    (typeof state === 'object' && state !== null && 'characterId' in state && state.characterId === id);
  for (const card of table.store.find.openCards(table.id).filter(isAbout)) {
    const who = card.awaits.who.map((one) => (one === playerId ? player.id : one));
    const isAwaited = who.includes(player.id);
    // A request that waits for the host stays with whoever made it, and paid for it.
    if (!isAwaited && who.length > 0) continue;
    reviseCard(handing, card.id, {
      awaits: { ...card.awaits, who },
      ownerId: card.ownerId === playerId ? player.id : card.ownerId,
    });
    if (isAwaited) table.happenings.push({ type: 'nudge', cardId: card.id });
  }
}

export function handOver(table: Table, typed: string, person: Person): void {
  requireHost(table, 'hand a character to someone else');
  const character = characterNamed(table, typed);
  const player = table.member(person);
  if (character.playerId === player.id) refuse(`${character.name} already belongs to ${player.name}.`);
  if (character.playerId === null) refuse(`${character.name} is an NPC, without a full sheet to hand over.`);
  join(table, player);
  change(table, 'character.hand', (handing) => {
    setAside(handing, character);
    handing.update('characters', character.id, { playerId: player.id });
    setSeat(handing, player.id, { characterId: character.id });
    passCards(handing, character, player);
    handing.announce(line`${table.me} handed ${character} to ${player}.`);
  });
}

/** A hidden NPC is known to hosts alone: it is in no list, log or tracker that players see. */
export function setHidden(changing: Change, npc: Character, hidden: boolean): void {
  if (npc.hidden === hidden) return;
  changing.update('characters', npc.id, { hidden });
  changing.log(hidden ? line`${npc} is hidden from the players.` : line`${npc} is no longer hidden.`);
}

/** A file whose name is that of a character in the asker's hands updates it. Any other makes a new one. */
export function importTarget(table: Table, name: string): Character | null {
  const namesake = knownCharacters(table).find((one) => foldName(one.name) === foldName(name) && one.playerId !== null);
  return namesake && (namesake.playerId === table.myId || isHost(table)) ? namesake : null;
}

/** The name itself, or with the first number after it that makes it free. */
export function freeName(table: Table, name: string): string {
  let free = name;
  for (let number = 2; !isNameFree(table, free); number++) free = `${name} ${number}`;
  return free;
}
