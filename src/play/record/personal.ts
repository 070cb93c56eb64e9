import type { File } from '../../message.ts';
import { TABLE_NAMES } from '../../store/registry.ts';
import { anyRows, rowsAfter } from '../../store/rows.ts';
import { withSnapshot } from '../../store/store.ts';
import { job } from '../../work/job.ts';
import { namedHosts } from '../hosts.ts';
import { namedIn } from '../line.ts';
import { mayRead } from '../log.ts';
import { poolsOf } from '../pools.ts';
import { seatOf } from '../seats.ts';
import { type Member, Table } from '../table.ts';
import { askerAt, type World, worldOf } from '../world.ts';
import { beginErasure, finishErasure } from './erase.ts';
import { FORMAT_VERSION, packFile } from './format.ts';
import { eachObject, isSaid } from './json.ts';

interface Place {
  table: Table;
  member: Member;
}

export interface Footprint {
  campaigns: number;
  /** Campaigns that would be left without a host. */
  soleHostOf: string[];
}

/** Each campaign that knows a person, as they would see it. */
function placesOf(world: World, userId: string): Place[] {
  return world.store.find.memberships(userId).flatMap((member) => {
    const campaign = world.store.upkeep.campaign(member.campaignId);
    if (campaign?.hiddenAt !== null) return [];
    return { member, table: new Table(world, campaign, askerAt(campaign.guildId, { id: userId, name: member.name })) };
  });
}

export function footprintOf(world: World, userId: string): Footprint {
  const places = placesOf(world, userId);
  const isSoleHost = ({ table, member }: Place): boolean =>
    table.campaign.hostRoleId === null && seatOf(table, member.id).host && namedHosts(table).length === 1;
  return { campaigns: places.length, soleHostOf: places.filter(isSoleHost).map(({ table }) => table.name) };
}

function wordsOf({ table, member }: Place): string[] {
  const words = new Set<string>();
  for (const name of TABLE_NAMES) {
    for (const row of rowsAfter(anyRows(table.store.rows, name), table.id))
      eachObject(row, (fields) => isSaid(fields) && fields.by === member.id && words.add(fields.said));
  }
  return [...words];
}

function summaryOf(place: Place): object {
  const { table, member } = place;
  const { host, presence } = seatOf(table, member.id);
  const counts = (owner: { id: number }): object =>
    Object.fromEntries(poolsOf(table, owner).map(({ name, value }) => [name, value]));
  const saved = (owner: { id: number }): object[] =>
    table
      .list('definitions')
      .flatMap(({ ownerId, kind, name, data }) => (ownerId === owner.id ? { kind, name, data } : []));
  const characters = table.list('characters').filter(({ playerId }) => playerId === member.id);
  return {
    campaign: table.name,
    serverId: table.campaign.guildId,
    name: member.name,
    host,
    presence,
    counts: counts(member),
    saved: saved(member),
    characters: characters.map((one) => ({ name: one.name, sheet: one.sheet, counts: counts(one), saved: saved(one) })),
    words: wordsOf(place),
  };
}

/** What they did and what names them, as far as the log would show them. */
function* entriesOf(places: Place[]): Generator<object> {
  for (const { table, member } of places) {
    for (const entry of rowsAfter(table.store.rows.journal, table.id)) {
      if ((entry.actorId !== member.id && !namedIn(entry.line).includes(member.id)) || !mayRead(table, entry)) continue;
      const text = table
        .speak(entry.line)
        .map((part) => (typeof part === 'string' ? part : part.name))
        .join('');
      const dice = entry.actorId === member.id ? table.get('draws', entry.id)?.faces : undefined;
      yield { campaign: table.name, at: new Date(entry.at), text, undone: entry.undoneBy !== null, dice };
    }
  }
}

function personalFile({ path, userId }: { path: string; userId: string }): Promise<File> {
  return withSnapshot(path, (store) => {
    const places = placesOf(worldOf(store), userId);
    const head = { format: 'chronicler-person', version: FORMAT_VERSION, userId };
    return packFile('my chronicler data', head, { campaigns: places.map(summaryOf), log: entriesOf(places) });
  });
}

export const personalJob = job('long', import.meta.url, 'personalJob', personalFile);

/** Returns how many campaigns knew them. */
export async function erasePerson({ store }: World, userId: string): Promise<number> {
  const erasures = await store.commit.run(() => beginErasure(store, userId));
  for (const erasure of erasures) await finishErasure(store, erasure);
  return erasures.length;
}
