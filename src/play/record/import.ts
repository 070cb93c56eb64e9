import { setTimeout as pause } from 'node:timers/promises';
import { Refusal, refuse } from '../../refusal.ts';
import { discordColumns, TABLE_NAMES, type TableName } from '../../store/registry.ts';
import { type AnyRow, anyRows } from '../../store/rows.ts';
import { type Store, withStore } from '../../store/store.ts';
import { bindHere, isNameTaken, requireFreeName, requireRoomForCampaign } from '../campaigns.ts';
import { changeForGood } from '../change.ts';
import { line } from '../line.ts';
import { setSeat } from '../seats.ts';
import { openSession } from '../sessions.ts';
import { CHARTER_ID, type Table } from '../table.ts';
import { tableFor, tableNumbered } from '../tables.ts';
import type { Asker, World } from '../world.ts';
import { Archive } from './archive.ts';
import { MB } from './format.ts';
import { inspect, type Kinds } from './inspect.ts';
import { BATCH, isCondemned, purge } from './purge.ts';
import { rehearse } from './rehearse.ts';

/** Between batches, so that the bot's own connection gets its turn at SQLite's one write lock. */
const BREATH_MS = 4;

/** Members come last, so that whoever asks to be erased meanwhile is found only once all their words are in. */
const ORDER: TableName[] = [...TABLE_NAMES.filter((table) => table !== 'members'), 'members'];

/** A hidden, empty campaign. */
export interface Berth {
  path: string;
  campaignId: number;
}

export interface Arrival {
  name: string;
  game: Table['game'];
  /** The number of a session that was open in the file. */
  closedSession: number | null;
}

function* batchesOf(archive: Archive, table: TableName): Generator<AnyRow[]> {
  let [batch, bytes]: [AnyRow[], number] = [[], 0];
  for (const { value, size } of archive.rows(table)) {
    for (const column of discordColumns[table] ?? []) value[column] = null;
    bytes += size;
    if (batch.push(value as AnyRow) < BATCH && bytes < MB) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function requireBerth(store: Store, campaignId: number): void {
  if (isCondemned(store, campaignId)) refuse('It took so long that I gave it up. Try again.');
}

/** Checks the whole file, and only then writes it. This is the slow part, for a worker or the command line. */
export async function unload(file: Uint8Array, { path, campaignId }: Berth, kinds: Kinds): Promise<void> {
  const archive = new Archive(file);
  const census = inspect(archive, kinds);
  await withStore(path, async (store) => {
    await store.commit.run(() => store.servers.updateCampaign(campaignId, { lastNumber: census.lastNumber }));
    for (const table of ORDER) {
      for (const batch of batchesOf(archive, table)) {
        await store.commit.run(() => {
          requireBerth(store, campaignId);
          for (const row of batch) anyRows(store.rows, table).save({ ...row, campaignId });
        });
        await pause(BREATH_MS);
      }
    }
    const campaign = store.upkeep.campaign(campaignId);
    if (campaign) rehearse(store, campaign, kinds, census);
  });
}

/** Whatever would stop an import, so that it is said before the file is read. */
export function requireRoomForImport(here: Table, name: string | undefined): void {
  requireRoomForCampaign(here);
  if (name) requireFreeName(here, name);
}

function freeName(here: Table, name: string): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    if (!isNameTaken(here, candidate)) return candidate;
  }
}

/** Its secret stayed behind, so its draws can never be recomputed. */
function closeOpenSession(table: Table): number | null {
  const open = openSession(table);
  if (!open) return null;
  table.store.rows.sessions.save({
    ...open,
    endedAt: table.world.now(),
    lastEntryId: table.nextNumber(),
    secret: null,
    digest: null,
  });
  return open.number;
}

function unveil(world: World, asker: Asker, campaignId: number, wanted: string | undefined): Arrival {
  const { servers } = world.store;
  const here = tableFor(world, asker);
  requireRoomForImport(here, wanted);
  requireBerth(world.store, campaignId);
  const name = wanted ?? freeName(here, world.store.rows.charters.get(campaignId, CHARTER_ID)?.name ?? '');

  servers.updateCampaign(campaignId, { hiddenAt: null });
  // The command line knows the host by id alone.
  const hostName = asker.user.name || (world.store.find.member(campaignId, asker.user.id)?.name ?? 'Host');
  const table = tableNumbered(world, { ...asker, user: { ...asker.user, name: hostName } }, campaignId);
  bindHere(table);
  const closedSession = closeOpenSession(table);
  changeForGood(table, 'campaign.import', (arriving) => {
    for (const { id, host } of table.list('seats')) if (host) setSeat(arriving, id, { host: false });
    setSeat(arriving, table.me.id, { host: true });
    arriving.update('charters', CHARTER_ID, { name });
    arriving.log(line`${table.me} imported the campaign.`);
  });
  return { name, game: table.game, closedSession };
}

/** Makes a new campaign in the asker's channel, which `fill` unloads a file into. It shows whole or not at all. */
export async function importCampaign(
  world: World,
  asker: Asker,
  name: string | undefined,
  fill: (berth: Berth) => Promise<void>,
): Promise<Arrival> {
  const { store } = world;
  const campaignId = await store.commit.run(() => {
    requireRoomForImport(tableFor(world, asker), name);
    const { id } = store.servers.addCampaign(asker.guildId);
    store.servers.updateCampaign(id, { hiddenAt: world.now() });
    return id;
  });
  try {
    await fill({ path: store.path, campaignId });
    return await store.commit.run(() => unveil(world, asker, campaignId, name));
  } catch (error) {
    await purge(store, campaignId);
    throw error instanceof Refusal ? new Refusal(`Nothing was imported. ${error.message}`) : error;
  }
}
