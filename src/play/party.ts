import { refuse } from '../refusal.ts';
import { change, changeForGood } from './change.ts';
import { isHost, requireHost, whoHosts } from './hosts.ts';
import { line } from './line.ts';
import { type Presence, seatOf, setSeat } from './seats.ts';
import type { Member, Table } from './table.ts';
import { welcome } from './welcome.ts';
import type { Person } from './world.ts';

export interface Player {
  member: Member;
  presence: Presence;
  host: boolean;
  characterId: number | null;
}

/** Everyone who has ever joined, in the order that they came. */
export function playersOf(table: Table): Player[] {
  return table.list('seats').flatMap(({ id, presence, host, characterId }) => {
    const member = table.get('members', id);
    return member && presence ? [{ member, presence, host, characterId }] : [];
  });
}

/** Whom party awards and calls reach: those who are in, less a host without a character (unless playing solo). */
export function partyOf(table: Table): Player[] {
  const hosting = (player: Player): boolean => player.host || (player.member.id === table.myId && isHost(table));
  return playersOf(table).filter(
    (player) => player.presence === 'in' && (player.characterId !== null || table.settings.solo || !hosting(player)),
  );
}

/** Seats a newcomer, if the table is open or a host is asking. Joining is its own entry, which no undo takes back. */
export function join(table: Table, member: Member): Presence | null {
  const { presence } = seatOf(table, member.id);
  if (presence || !(table.settings.newcomers || isHost(table))) return presence;
  changeForGood(table, 'campaign.join', (joining) => {
    setSeat(joining, member.id, { presence: 'in' });
    welcome(joining, member);
    joining.log(line`${member} joined the party.`);
  });
  return 'in';
}

/** For what only the party may do, such as holding points. */
export function requirePlayer(table: Table, member: Member): void {
  const presence = join(table, member);
  if (presence === 'in' || presence === 'away') return;
  const why = presence ? `${member.name} has left the party` : `${table.name} is closed to newcomers`;
  refuse(`${why}. Ask ${whoHosts(table)} to mark ${member.name} in with \`/campaign party\`.`);
}

export function markPlayer(table: Table, person: Person, presence: Presence): void {
  requireHost(table, 'mark players in, away or gone');
  const member = table.member(person);
  join(table, member);
  change(table, 'campaign.party', (marking) => {
    setSeat(marking, member.id, { presence });
    marking.announce(line`${table.me} marked ${member} ${presence}.`);
  });
}
