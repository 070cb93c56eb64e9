import { refuse } from '../refusal.ts';
import { HOST_TITLES } from '../rules/words.ts';
import { listOf } from '../wording.ts';
import { changeForGood } from './change.ts';
import { line } from './line.ts';
import { seatOf, setSeat } from './seats.ts';
import type { Member, Table } from './table.ts';
import type { Person } from './world.ts';

export function namedHosts(table: Table): Member[] {
  return table.list('seats').flatMap((seat) => (seat.host && table.get('members', seat.id)) || []);
}

export function isHostless(table: Table): boolean {
  return table.campaign.hostRoleId === null && namedHosts(table).length === 0;
}

/** By name or by role. Only these hosts see secrets. */
export function isHost(table: Table): boolean {
  const { hostRoleId } = table.campaign;
  return seatOf(table, table.myId).host || (hostRoleId !== null && table.asker.roles.includes(hostRoleId));
}

/** Manage Server stands in for a host while there is none. */
export function mayHost(table: Table): boolean {
  return isHost(table) || (table.asker.managesServer && isHostless(table));
}

/** Whom to ask: "Ana or Ben". */
export function whoHosts(table: Table): string {
  const names = namedHosts(table).map((host) => host.name);
  if (table.campaign.hostRoleId !== null) names.push('anyone with the host role');
  return names.length > 0 ? listOf(names, 'or') : 'someone with Manage Server';
}

function refuseNonHost(table: Table, deed: string): never {
  const title = HOST_TITLES[table.game];
  if (!isHostless(table)) refuse(`Only the ${title} can ${deed}. Ask ${whoHosts(table)}.`);
  refuse(`Only the ${title} can ${deed}, and ${table.name} has none yet. If you run the game, take the seat.`, {
    offer: { label: `Become the ${title}`, control: 'host' },
  });
}

function nameHost(table: Table, member: Member): void {
  changeForGood(table, 'campaign.host', (change) => {
    setSeat(change, member.id, { host: true });
    change.announce(line`${member} is now a ${HOST_TITLES[table.game]} of ${table.name}.`);
  });
}

/** `deed` completes "Only the Game Host can …". Whoever first acts as host is named one. */
export function requireHost(table: Table, deed: string): void {
  if (isHost(table)) return;
  if (!mayHost(table)) refuseNonHost(table, deed);
  nameHost(table, table.me);
}

/** A host can act for anyone. */
export function requireSelfOrHost(table: Table, memberId: number | null, deed: string): void {
  if (memberId === null) requireHost(table, deed);
  else if (memberId !== table.myId) {
    if (!mayHost(table)) refuse(`Only ${table.nameOf(memberId)} or the ${HOST_TITLES[table.game]} can ${deed}.`);
    requireHost(table, deed);
  }
}

/** The asker, or the person whom a host is acting for. */
export function actingFor(table: Table, person: Person | undefined): Member {
  if (!person || person.id === table.asker.user.id) return table.me;
  requireHost(table, 'act for someone else');
  return table.member(person);
}

export function claimHostSeat(table: Table): void {
  if (isHost(table)) refuse(`You are already a ${HOST_TITLES[table.game]} of ${table.name}.`);
  if (!isHostless(table))
    refuse(`That seat has been taken. Ask ${whoHosts(table)} to add you with \`/campaign host\`.`);
  nameHost(table, table.me);
}

export interface HostChanges {
  add?: Person;
  remove?: Person;
  /** Null takes the role away. */
  role?: string | null;
}

/** Manage Server may do this too, always in the open, so that a campaign outlives its hosts. */
export function changeHosts(table: Table, { add, remove, role }: HostChanges): void {
  if (!table.asker.managesServer) requireHost(table, 'change who hosts');
  const title = HOST_TITLES[table.game];
  changeForGood(table, 'campaign.host', (change) => {
    if (add) {
      const member = table.member(add);
      if (seatOf(table, member.id).host) refuse(`${member.name} is already a ${title}.`);
      setSeat(change, member.id, { host: true });
      change.announce(line`${table.me} made ${member} a ${title} of ${table.name}.`);
    }
    if (remove) {
      const member = table.member(remove);
      if (!seatOf(table, member.id).host)
        refuse(`${member.name} is not a named ${title}. \`/campaign host\` lists them.`);
      setSeat(change, member.id, { host: false });
      change.announce(line`${table.me} removed ${member} as ${title} of ${table.name}.`);
    }
    if (role !== undefined) {
      table.campaign.hostRoleId = role;
      table.store.servers.updateCampaign(table.id, { hostRoleId: role });
      change.announce(line`${table.me} ${role ? 'set' : 'removed'} the host role of ${table.name}.`);
    }
    // Otherwise anyone could take the empty seat and read the secrets.
    if (isHostless(table))
      refuse(`That would leave ${table.name} without a ${title}. Add the next one in the same command.`);
  });
}
