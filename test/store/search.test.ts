import { join } from 'node:path';
import Database from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, onTestFinished, test } from 'vitest';
import { dropDeletedWords } from '../../src/play/campaign/deletion.ts';
import { updateIndex } from '../../src/play/story/notebook/search-index.ts';
import { openStore } from '../../src/store/store.ts';
import { scratchFolder } from '../support/scratch.ts';

// FTS5 leaves out what a word shares with the one before it, but the first of these in a page keeps its start.
const GOING = 'жж';
const TRACES = `SELECT 'pages' FROM search_words_data WHERE instr(block, cast('${GOING}' AS blob))
  UNION SELECT 'page keys' FROM search_words_idx WHERE instr(term, cast('${GOING}' AS blob))
  UNION SELECT 'vocabulary' FROM search_vocabulary WHERE instr(word, '${GOING}')`;

/** Two campaigns' facts, written straight into a store. Ours are to go, and a merge comes to them first or last. */
async function indexWith(seed: string, place: 'first' | 'last' = 'first') {
  const random = seedrandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const store = openStore(join(scratchFolder(), 'db.sqlite'), () => {});
  onTestFinished(() => store.close());
  const traces = new Database(store.path, { readonly: true }).prepare(TRACES).pluck();
  const ids = await store.commit.run(() => [1, 2].map(() => store.servers.addCampaign('1').id));
  const [ours, theirs] = place === 'first' ? ids : ids.reverse();
  const add = (campaignId: number, words: number) =>
    store.commit.run(() => {
      const id = store.servers.nextNumber(campaignId);
      const start = campaignId === ours ? GOING : 'k';
      const said = Array.from({ length: words }, () => `${start}${below(1e9).toString(36)}`).join(' ');
      store.rows.facts.save({ campaignId, id, text: { said: `every ${said}`, by: 1 }, notes: [] });
      updateIndex(store, campaignId);
    });

  /** `meanwhile` is how many rows the other campaign gains before each step. */
  async function expectOursToGo(meanwhile: () => number) {
    expect(traces.all()).toContain('pages');
    await store.commit.run(() => store.rows.facts.list(ours).map(({ id }) => store.rows.facts.remove(ours, id)));
    const playGoesOn = () => {
      for (let rows = meanwhile(); rows > 0; rows--) void add(theirs, 1);
      return true;
    };
    expect(await dropDeletedWords(store, ours, playGoesOn)).toBe(true);
    expect(traces.all()).toEqual([]);
    expect(store.search.rowsWith(theirs, ['text'], [{ words: ['every'], isPrefix: false }])).toEqual(
      new Set(store.find.factNumbers(theirs)),
    );
  }
  /** More than three steps merge, and so many rows that losing one starts no merge by itself. */
  async function addMany() {
    for (let rows = 0; rows < 40; rows++) await add(theirs, 2000);
  }
  const mergeAll = () => dropDeletedWords(store, ours, () => true);
  return { store, ours, theirs, below, add, addMany, mergeAll, expectOursToGo };
}

test.each([1, 2, 3, 4])(
  'deleted words leave a small index, whose segments move between levels (seed %i)',
  async (seed) => {
    const { ours, theirs, below, add, expectOursToGo } = await indexWith(`small ${seed}`);
    for (const words of [3, 3, 3, 3, 3, 3, 300, 3, 300, 3, 3, 3]) {
      for (let rows = 1 + below(10); rows > 0; rows--) {
        await add(ours, 1 + below(words));
        if (below(4) === 0) await add(theirs, 1);
      }
      await expectOursToGo(() => below(2));
    }
  },
);

test('deleted words leave a large index while play goes on', async () => {
  const { ours, add, addMany, mergeAll, expectOursToGo } = await indexWith('large', 'last');
  await addMany();
  await add(ours, 3);
  await mergeAll();
  const rows = [0, 3];
  await expectOursToGo(() => rows.shift() ?? 0);
});

test('deleted words leave the pages that a merge had written before', async () => {
  const { store, ours, add, addMany, expectOursToGo } = await indexWith('under way');
  await addMany();
  await add(ours, 3);
  await store.commit.run(() => store.search.merge(true));
  await expectOursToGo(() => 0);
});
