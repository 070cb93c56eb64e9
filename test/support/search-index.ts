import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'vitest';
import { updateIndex } from '../../src/play/story/notebook/search-index.ts';
import { withStore } from '../../src/store/store.ts';
import { scratchFolder } from './scratch.ts';

const AFRESH = `DELETE FROM search_rows; INSERT INTO search_words (search_words) VALUES ('delete-all');
  INSERT INTO search_rows (campaign_id, id, source)
    SELECT campaign_id, id, 'definitions' FROM definitions WHERE kind = 'note'
    UNION SELECT campaign_id, id, 'facts' FROM facts UNION SELECT campaign_id, id, 'characters' FROM characters`;
const ROWS = 'SELECT campaign_id, id, name, name_key, listing FROM search_rows';
const WORDS = `SELECT campaign_id, id, group_concat(term, ' ' ORDER BY offset)
  FROM instances LEFT JOIN search_rows ON words_id = doc WHERE doc > 0 GROUP BY doc ORDER BY 1, 2`;

/** On a copy: what search would read is what today's code makes of the campaigns' rows. */
export async function expectSoundIndex(path: string): Promise<void> {
  const copy = join(scratchFolder(), 'copy.sqlite');
  new Database(path, { readonly: true }).exec(`VACUUM INTO '${copy}'`).close();
  await withStore(copy, async (store) => {
    const sqlite = new Database(copy).exec('CREATE VIRTUAL TABLE instances USING fts5vocab(search_words, instance)');
    const contents = async () => {
      await store.commit.run(() => store.search.campaignsWithStaleRows().map((id) => updateIndex(store, id)));
      return [ROWS, WORDS].flatMap((query) => sqlite.prepare(query).all());
    };
    expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
    const kept = await contents();
    sqlite.exec(AFRESH);
    expect(kept).toEqual(await contents());
    expect(kept.length).toBeGreaterThan(0);
    sqlite.close();
  });
}
