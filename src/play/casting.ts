// Who plays which character: switching, retiring and handing on.
import { refuse } from '../refusal.ts';
import { reviseCard } from './cards/cards.ts';
import { type Change, change } from './change.ts';
import {
  allCharacters,
  characterNamed,
  charactersEver,
  isNpc,
  ownCharacter,
  requireControl,
  requireFreeName,
} from './characters.ts';
import { requireHost } from './hosts.ts';
import { line, namedIn } from './line.ts';
import { join } from './party.ts';
import { seatOf, setSeat } from './seats.ts';
import type { CardRow, Character, Member, Table } from './table.ts';
import type { Person } from './world.ts';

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
  const character = characterNamed(table, typed, charactersEver(table));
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
  if (isNpc(character)) refuse(`${character.name} is an NPC, without a full sheet to hand over.`);
  join(table, player);
  change(table, 'character.hand', (handing) => {
    setAside(handing, character);
    handing.update('characters', character.id, { playerId: player.id });
    setSeat(handing, player.id, { characterId: character.id });
    passCards(handing, character, player);
    handing.announce(line`${table.me} handed ${character} to ${player}.`);
  });
}
