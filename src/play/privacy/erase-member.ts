// Takes a member's words out of a whole campaign, in transactions short enough for play to go on between them.

import { TABLE_NAMES, type TableName } from '../../store/registry.ts';
import { type AnyRow, anyRows, rowsAfter } from '../../store/rows.ts';
import type { CampaignRow } from '../../store/servers.ts';
import type { Store } from '../../store/store.ts';
import type { Erasure } from '../../store/upkeep.ts';
import { dropDeletedWords } from '../campaign/deletion.ts';
import { Campaign, type Entry } from '../core/campaign.ts';
import type { CardElsewhere } from '../core/cards/cards.ts';
import { namedIn } from '../core/line.ts';
import { nobodyAt, type Services } from '../core/services.ts';
import { updateIndex } from '../story/notebook/search-index.ts';
import { erasePictures } from '../story/pictures/pictures.ts';
import type { Kinds } from '../transfer/column-schemas.ts';
import { Authors } from './authors.ts';
import { bookNamesOf } from './book-names.ts';
import { CampaignWords } from './campaign-words.ts';
import { Eraser } from './eraser.ts';
import { type Plan, planFor, planSchema } from './plan.ts';

/** How long one transaction goes on. */
const TURN_MS = 20;
const PAGE = 25;

/** The order that `Authors` needs. */
export const JOURNAL_FIRST: TableName[] = ['journal', ...TABLE_NAMES.filter((table) => table !== 'journal')];

/** Removes a person from every campaign here. Call it in a transaction, then `eraseMember` for each result. */
export function beginErasure(store: Store, userId: string): Erasure[] {
  return store.find.memberships(userId).map(({ campaignId, id: memberId }) => {
    store.rows.members.remove(campaignId, memberId);
    store.upkeep.addErasure({ campaignId, memberId });
    return { campaignId, memberId };
  });
}

/** False if it was told to stop first. */
async function eachRow(
  { store, campaignId }: CampaignWords,
  tables: TableName[],
  visit: (table: TableName, row: AnyRow) => void,
  goOn: () => boolean,
): Promise<boolean> {
  const left = [...tables];
  let after = 0;
  const turn = (): void => {
    const end = performance.now() + TURN_MS;
    for (let table = left[0]; table && performance.now() < end; table = left[0]) {
      const page = anyRows(store.rows, table).list(campaignId, { after, limit: PAGE });
      for (const row of page) visit(table, row);
      after = page[PAGE - 1]?.id ?? 0;
      if (after === 0) left.shift();
    }
  };
  while (left.length > 0 && goOn()) await store.commit.run(turn);
  return left.length === 0;
}

async function makePlan(
  campaign: Campaign,
  words: CampaignWords,
  erasure: Erasure,
  goOn: () => boolean,
): Promise<Plan | null> {
  const bookNames = bookNamesOf(campaign);
  const authors = new Authors(words);
  if (!(await eachRow(words, JOURNAL_FIRST, (table, row) => authors.read(table, row), goOn))) return null;
  const plan = planFor(authors, erasure, bookNames);

  // An act may quote a name if it involves a row that holds it, and so may every row that the act wrote.
  const holding = new Set(plan.quoting);
  const quoting = new Set(holding);
  const follow = ({ id, actorId, cardId, line, changes }: Entry): void => {
    const written = changes.rows.map((row) => row.id);
    if ([actorId, cardId ?? 0, ...namedIn(line), ...written].some((one) => holding.has(one)))
      for (const one of [id, ...written]) quoting.add(one);
  };
  if (!(await eachRow(words, ['journal'], (_, entry) => follow(entry as Entry), goOn))) return null;
  return { ...plan, quoting: [...quoting], since: campaign.row.lastNumber };
}

/** Play has gone on meanwhile, and may have copied words about. The journal says where to. */
function catchUp({ store, campaignId }: CampaignWords, eraser: Eraser, since: number): void {
  const entries = [...rowsAfter(store.rows.journal, campaignId, since)];
  for (const entry of entries) eraser.clean('journal', entry);
  const written = new Map(entries.flatMap(({ changes }) => changes.rows.map(({ id, table }) => [id, table])));
  for (const [id, table] of written) {
    const row = anyRows(store.rows, table).get(campaignId, id);
    if (row) eraser.clean(table, row);
  }
}

function staleCards(store: Store, { id: campaignId, guildId }: CampaignRow): CardElsewhere[] {
  return store.find
    .openCards(campaignId)
    .flatMap(({ id, messageId }) => (messageId ? { guildId, campaignId, cardId: id } : []));
}

/** After an interruption it takes up the stored plan. Returns the cards to redraw. */
export async function eraseMember(
  services: Services,
  kinds: Kinds,
  erasure: Erasure,
  goOn: () => boolean = () => true,
): Promise<CardElsewhere[]> {
  const { store } = services;
  const { campaignId, memberId } = erasure;
  const row = store.upkeep.campaign(campaignId);
  // One that is being deleted needs no more. One that is being imported waits for the next round.
  if (row?.hiddenAt !== null) return [];
  const words = new CampaignWords(services, kinds, campaignId);
  const stored = (): Erasure | undefined =>
    store.upkeep.erasures().find((one) => one.campaignId === campaignId && one.memberId === memberId);

  if (!stored()?.plan) {
    const campaign = new Campaign(services, row, nobodyAt(row.guildId));
    const plan = await makePlan(campaign, words, erasure, goOn);
    if (!plan) return [];
    // Maintenance may be at the same erasure. The first plan holds, since it was made from untouched rows.
    await store.commit.run(() => stored()?.plan === null && store.upkeep.saveErasure({ campaignId, memberId, plan }));
  }
  const plan = planSchema.nullish().parse(stored()?.plan);
  if (!plan) return staleCards(store, row);

  const eraser = new Eraser(words, memberId, plan);
  const begun = store.upkeep.campaign(campaignId)?.lastNumber ?? 0;
  const clean = (table: TableName, one: AnyRow): void => {
    eraser.clean(table, one);
    // As it goes, or a search meanwhile would have to index all that was rewritten so far.
    if (table === 'definitions' || table === 'facts') updateIndex(store, campaignId, 0);
  };
  if (!(await eachRow(words, JOURNAL_FIRST, clean, goOn))) return [];
  await store.commit.run(() => {
    catchUp(words, eraser, begun);
    erasePictures(store, campaignId, memberId);
  });
  if (!(await dropDeletedWords(store, campaignId, goOn))) return [];
  await store.commit.run(() => store.upkeep.removeErasure(erasure));
  store.upkeep.emptyLog();
  return staleCards(store, row);
}
