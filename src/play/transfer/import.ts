import { withoutCommandMarks } from '../../markup.ts';
import { Refusal, refuse } from '../../refusal.ts';
import { discordColumns, type TableName, TRANSFER_ORDER } from '../../store/registry.ts';
import { type AnyRow, anyRows } from '../../store/rows.ts';
import { type Store, withStore } from '../../store/store.ts';
import { MB } from '../../units.ts';
import { isMarkedDeleted, purge } from '../campaign/deletion.ts';
import { campaignFor, campaignNumbered } from '../campaign/lookup.ts';
import { openSession } from '../campaign/sessions.ts';
import { bindHere, isNameTaken, requireFreeName, requireRoomForCampaign } from '../campaign/setup.ts';
import { type Campaign, CHARTER_ID } from '../core/campaign.ts';
import { withPermanentChange } from '../core/change.ts';
import type { Games } from '../core/game.ts';
import { line } from '../core/line.ts';
import { setSeat } from '../core/seats.ts';
import { type Asker, type Services, servicesOf } from '../core/services.ts';
import { updateIndexInTurns } from '../story/notebook/search-index.ts';
import type { Archive } from './archive.ts';
import { type Inspector, inspectorFor, type Kinds } from './inspect.ts';
import { validateCards } from './validate-cards.ts';

/** Rows to a transaction. The next are checked outside it, which gives the bot its turn at SQLite's one write lock. */
const BATCH = 1000;

/** A hidden, empty campaign. */
export interface ImportSlot {
  path: string;
  campaignId: number;
}

export interface Imported {
  campaignId: number;
  name: string;
  game: Campaign['game'];
  /** The number of a session that was open in the file. */
  closedSession: number | null;
}

async function* checkedBatches(archive: Archive, inspector: Inspector, table: TableName): AsyncGenerator<AnyRow[]> {
  let [batch, size]: [AnyRow[], number] = [[], 0];
  for await (const found of archive.rows(table)) {
    inspector.row(table, found);
    if (table === 'pictures') await inspector.picture(found);
    for (const column of discordColumns[table] ?? []) found.value[column] = null;
    size += found.size;
    if (batch.push(found.value as AnyRow) < BATCH && size < MB) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function requireSlot(store: Store, campaignId: number): void {
  if (isMarkedDeleted(store, campaignId)) refuse('It took so long that I gave it up. Try again.');
}

/** Checks and writes the file's rows as it reads them. This is the slow part, for a worker or the command line. */
export async function loadExport(
  archive: Archive,
  { path, campaignId }: ImportSlot,
  kinds: Kinds,
  games: Games,
): Promise<void> {
  const inspector = await inspectorFor(archive, kinds, games);
  const { rowIndex } = inspector;
  await withStore(path, async (store) => {
    await store.commit.run(() => store.servers.updateCampaign(campaignId, { lastNumber: rowIndex.lastNumber }));
    for (const table of TRANSFER_ORDER) {
      for await (const batch of checkedBatches(archive, inspector, table)) {
        await store.commit.run(() => {
          requireSlot(store, campaignId);
          for (const row of batch) anyRows(store.rows, table).save({ campaignId, ...row });
        });
      }
    }
    rowIndex.checkAhead();
    await updateIndexInTurns(store, campaignId);
    const campaign = store.upkeep.campaign(campaignId);
    if (campaign) validateCards(servicesOf(store, games), campaign, kinds, rowIndex);
  });
}

/** Whatever would stop an import, so that it is said before the file is read. */
export function requireRoomForImport(here: Campaign, name: string | undefined): void {
  requireRoomForCampaign(here);
  if (name) requireFreeName(here, name);
}

function freeName(here: Campaign, name: string): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    if (!isNameTaken(here, candidate)) return candidate;
  }
}

/** Its secret stayed behind, so its draws can never be recomputed. */
function closeOpenSession(campaign: Campaign): number | null {
  const open = openSession(campaign);
  if (!open) return null;
  campaign.store.rows.sessions.save({
    ...open,
    endedAt: campaign.services.now(),
    lastEntryId: campaign.nextNumber(),
    secret: null,
    digest: null,
  });
  return open.number;
}

function finishImport(services: Services, asker: Asker, campaignId: number, wanted: string | undefined): Imported {
  const { servers } = services.store;
  const here = campaignFor(services, asker);
  requireRoomForImport(here, wanted);
  requireSlot(services.store, campaignId);
  const name = withoutCommandMarks(
    wanted ?? freeName(here, services.store.rows.charters.get(campaignId, CHARTER_ID)?.name ?? ''),
  );

  servers.updateCampaign(campaignId, { hiddenAt: null });
  // The command line knows the host by id alone.
  const hostName = asker.user.name || (services.store.find.member(campaignId, asker.user.id)?.name ?? 'Host');
  const campaign = campaignNumbered(services, { ...asker, user: { ...asker.user, name: hostName } }, campaignId);
  bindHere(campaign);
  const closedSession = closeOpenSession(campaign);
  withPermanentChange(campaign, 'campaign.import', (change) => {
    for (const { id, host } of campaign.list('seats')) if (host) setSeat(change, id, { host: false });
    setSeat(change, campaign.me.id, { host: true });
    change.update('charters', CHARTER_ID, { name });
    change.log(line`${campaign.me} imported the campaign.`);
  });
  return { campaignId, name, game: campaign.game, closedSession };
}

/** Makes a new campaign in the asker's channel, which `fill` loads a file into. It shows whole or not at all. */
export async function importCampaign(
  services: Services,
  asker: Asker,
  name: string | undefined,
  fill: (slot: ImportSlot) => Promise<void>,
): Promise<Imported> {
  const { store } = services;
  const campaignId = await store.commit.run(() => {
    requireRoomForImport(campaignFor(services, asker), name);
    const { id } = store.servers.addCampaign(asker.guildId);
    store.servers.updateCampaign(id, { hiddenAt: services.now() });
    return id;
  });
  try {
    await fill({ path: store.path, campaignId });
    return await store.commit.run(() => finishImport(services, asker, campaignId, name));
  } catch (error) {
    await purge(store, campaignId);
    throw error instanceof Refusal ? new Refusal(`Nothing was imported. ${error.message}`) : error;
  }
}
