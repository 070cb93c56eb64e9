import type { Store } from '../../store/store.ts';
import { requireHost } from '../hosts.ts';
import type { Table } from '../table.ts';

/** The `hiddenAt` of a campaign that is being deleted: older than any import, so the caretaker finishes the job. */
const CONDEMNED = 0;

/** Rows to a transaction: few enough that nobody's roll waits long behind them. */
export const BATCH = 250;

export function condemn(store: Store, campaignId: number): void {
  store.servers.updateCampaign(campaignId, { hiddenAt: CONDEMNED });
}

export function isCondemned(store: Store, campaignId: number): boolean {
  const campaign = store.upkeep.campaign(campaignId);
  return !campaign || campaign.hiddenAt === CONDEMNED;
}

/** Takes the campaign out of play at once. The caretaker then removes its rows. */
export function deleteCampaign(table: Table): void {
  requireHost(table, 'delete the campaign');
  condemn(table.store, table.id);
  table.world.tidy();
}

/** Deletes a campaign batch by batch, for as long as it may `goOn`. What is left stays hidden for the next try. */
export async function purge(store: Store, campaignId: number, goOn: () => boolean = () => true): Promise<void> {
  await store.commit.run(() => condemn(store, campaignId));
  let gone = false;
  while (!gone && goOn()) gone = await store.commit.run(() => store.upkeep.shred(campaignId, BATCH));
  store.upkeep.emptyLog();
}
