// The notebook's index, in SQLite's FTS5. Every campaign's words are in the one table.

import type { Database } from 'better-sqlite3';
import type { searchRows } from './schema.ts';

export type StaleRow = Pick<typeof searchRows.$inferSelect, 'campaignId' | 'id' | 'source'>;

/** Where in a row some words stand. A number is a member, and stands for the secrets that they were told. */
export type Section = 'name' | 'text' | 'secret' | number;

/** Words side by side. They hold only letters, marks and digits. */
export interface Phrase {
  words: readonly string[];
  /** The last word may go on. */
  isPrefix: boolean;
}

export interface IndexedName {
  name: string;
  matchKey: string;
}

export interface Indexed extends Partial<IndexedName> {
  listing?: object;
  sections: [Section, words: string[]][];
}

export interface SearchQueries {
  staleRows(campaignId: number, limit: number): StaleRow[];
  campaignsWithStaleRows(): number[];
  save(row: StaleRow, indexed: Indexed): void;
  listings(campaignId: number): unknown[];
  /** By row, the names whose key holds that one or is held in it. */
  namesLike(campaignId: number, key: string): Map<number, IndexedName>;
  /** The numbers of the rows that have any of the phrases. */
  rowsWith(campaignId: number, sections: readonly Section[], phrases: readonly Phrase[]): Set<number>;
  /** The words that a typo may have meant, a line each. */
  vocabulary(campaignId: number): string;
  /** Of the next few words after that one, drops those that no row has any more. Gives the last, if there were any. */
  pruneVocabulary(campaignId: number, after: string): string | undefined;
  /** One step of rewriting the whole index. False once there is nothing left to do. */
  merge(isFirstStep: boolean): boolean;
}

/** A typo is forgiven from four letters on, and it may be a letter too many. */
const SHORTEST_MEANT = 3;
const STEP = { pages: 50, words: 500 };

/** Each word is stored behind a tag, so that a search reads no other campaign's, and no secret that its asker lacks. */
function tagged(campaignId: number, section: Section, words: readonly string[]): string {
  const tag = `${campaignId}${typeof section === 'number' ? `m${section}` : section[0]}_`;
  return words.map((word) => tag + word).join(' ');
}

function queryFor(campaignId: number, sections: readonly Section[], phrases: readonly Phrase[]): string {
  const quoted = (section: Section): string[] =>
    phrases.map(({ words, isPrefix }) => `"${tagged(campaignId, section, words)}"${isPrefix ? '*' : ''}`);
  return sections.flatMap(quoted).join(' OR ');
}

/** Thousands of rows come back several times quicker when SQLite joins them into one text. */
const listIn = <T>(joined: string | undefined): T[] => JSON.parse(`[${joined ?? ''}]`);

// Plain SQL, since Drizzle has no virtual tables.
export function prepareSearchQueries(sqlite: Database): SearchQueries {
  const value = <T = string>(query: string) => sqlite.prepare<unknown[], T>(query).pluck();
  const stale = sqlite.prepare<[number, number], StaleRow>(
    `SELECT campaign_id AS campaignId, id, source FROM search_rows INDEXED BY search_rows_by_words
     WHERE words_id IS NULL AND campaign_id = ? LIMIT ?`,
  );
  const behind = value<number>('SELECT DISTINCT campaign_id FROM search_rows WHERE words_id IS NULL');
  const saveWords = sqlite.prepare('INSERT INTO search_words (words) VALUES (?)');
  const saveRow = sqlite.prepare(
    'UPDATE search_rows SET words_id = ?, name = ?, name_key = ?, listing = ? WHERE campaign_id = ? AND id = ?',
  );
  const listings = value('SELECT group_concat(listing) FROM search_rows WHERE campaign_id = ?');
  const names = value(
    `SELECT group_concat(json_array(id, name, name_key)) FROM search_rows
     WHERE campaign_id = :campaignId AND (instr(name_key, :key) OR instr(:key, name_key))`,
  );
  const matching = value(
    'SELECT group_concat(id) FROM search_words JOIN search_rows ON words_id = search_words.rowid WHERE words MATCH ?',
  );
  const anyMatching = value('SELECT 1 FROM search_words WHERE words MATCH ?');
  const addWords = sqlite.prepare('INSERT OR IGNORE INTO search_vocabulary SELECT ?, value FROM json_each(?)');
  const allWords = value('SELECT group_concat(word, char(10)) FROM search_vocabulary WHERE campaign_id = ?');
  const wordsAfter = value('SELECT word FROM search_vocabulary WHERE campaign_id = ? AND word > ? ORDER BY 1 LIMIT ?');
  const dropWord = sqlite.prepare('DELETE FROM search_vocabulary WHERE campaign_id = ? AND word = ?');
  const merge = sqlite.prepare("INSERT INTO search_words (search_words, rank) VALUES ('merge', cast(? AS integer))");
  const addSegment = sqlite.prepare("INSERT OR REPLACE INTO search_words (rowid, words) VALUES (0, '_')");
  const changes = value<number>('SELECT total_changes()');

  return {
    staleRows: (campaignId, limit) => stale.all(campaignId, limit),
    campaignsWithStaleRows: () => behind.all(),
    save({ campaignId, id }, { name = null, matchKey = null, listing, sections }) {
      const text = sections.map(([section, words]) => tagged(campaignId, section, words)).join(' ');
      const { lastInsertRowid } = saveWords.run(text);
      saveRow.run(lastInsertRowid, name, matchKey, listing ? JSON.stringify(listing) : null, campaignId, id);
      const meant = sections.flatMap(([, words]) => words.filter(({ length }) => length >= SHORTEST_MEANT));
      addWords.run(campaignId, JSON.stringify([...new Set(meant)]));
    },
    listings: (campaignId) => listIn(listings.get(campaignId)),
    namesLike(campaignId, key) {
      const found = listIn<[number, string, string]>(names.get({ campaignId, key }));
      return new Map(found.map(([id, name, matchKey]) => [id, { name, matchKey }]));
    },
    rowsWith: (campaignId, sections, phrases) =>
      new Set(phrases.length > 0 ? listIn<number>(matching.get(queryFor(campaignId, sections, phrases))) : []),
    vocabulary: (campaignId) => allWords.get(campaignId) ?? '',
    pruneVocabulary(campaignId, after) {
      const words = wordsAfter.all(campaignId, after, STEP.words);
      for (const word of words) {
        const query = queryFor(campaignId, ['name', 'text', 'secret'], [{ words: [word], isPrefix: false }]);
        if (!anyMatching.get(query)) dropWord.run(campaignId, word);
      }
      return words.at(-1);
    },
    // As FTS5 documents it: a negative count starts a merge of everything, and a step that did nothing is one change.
    merge(isFirstStep) {
      // Without something new, FTS5 may finish a merge that is under way, whose first pages have words deleted since.
      if (isFirstStep) addSegment.run();
      const before = changes.get() ?? 0;
      merge.run(isFirstStep ? -STEP.pages : STEP.pages);
      return (changes.get() ?? 0) - before > 1;
    },
  };
}
