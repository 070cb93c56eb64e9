import type { Store } from '../../store/store.ts';
import type { Campaign } from '../core/campaign.ts';
import { requireHost } from '../core/hosts.ts';

/** The `hiddenAt` of a campaign that is being deleted: older than any import, so maintenance finishes the job. */
const MARKED_DELETED = 0;

/** Rows to a transaction: few enough that nobody's roll waits long behind them. */
export const BATCH = 250;

export function markDeleted(store: Store, campaignId: number): void {
  store.servers.updateCampaign(campaignId, { hiddenAt: MARKED_DELETED });
}

export function isMarkedDeleted(store: Store, campaignId: number): boolean {
  const campaign = store.upkeep.campaign(campaignId);
  return !campaign || campaign.hiddenAt === MARKED_DELETED;
}

/** Takes the campaign out of play at once. Maintenance then removes its rows. */
export function deleteCampaign(campaign: Campaign): void {
  requireHost(campaign, 'delete the campaign');
  markDeleted(campaign.store, campaign.id);
  campaign.services.tidy();
}

/**
 * The search index keeps the words of rows that have changed or gone until this is done. The merge is of all
 * campaigns' words, since they share their pages. False if it was told to stop first.
 */
export async function dropDeletedWords(
  { commit, search }: Store,
  campaignId: number,
  goOn: () => boolean,
): Promise<boolean> {
  let isMerging = true;
  for (let step = 0; isMerging && goOn(); step++) isMerging = await commit.run(() => search.merge(step === 0));
  let last: string | undefined = '';
  while (last !== undefined && goOn()) {
    const after: string = last;
    last = await commit.run(() => search.pruneVocabulary(campaignId, after));
  }
  return last === undefined;
}

/** Deletes a campaign batch by batch, for as long as it may `goOn`. What is left stays hidden for the next try. */
export async function purge(store: Store, campaignId: number, goOn: () => boolean = () => true): Promise<void> {
  await store.commit.run(() => markDeleted(store, campaignId));
  let isEmpty = false;
  while (!isEmpty && goOn()) isEmpty = await store.commit.run(() => store.upkeep.deleteRows(campaignId, BATCH));
  // An import that was refused at its first lines has written nothing.
  const wasWritten = store.upkeep.campaign(campaignId)?.lastNumber;
  if (!wasWritten || (await dropDeletedWords(store, campaignId, goOn)))
    await store.commit.run(() => store.upkeep.removeCampaign(campaignId));
  store.upkeep.emptyLog();
}
