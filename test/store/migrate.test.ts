import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { explainOpening } from '../../src/store/faults.ts';
import { migrate } from '../../src/store/migrate.ts';
import { openDatabase } from '../../src/store/open.ts';
import { campaignTables, localTables } from '../../src/store/registry.ts';
import { scratchFolder } from '../support/scratch.ts';

const FIRST = `CREATE TABLE parents (id integer PRIMARY KEY);
  CREATE TABLE children (parent integer REFERENCES parents(id) ON DELETE CASCADE);
  INSERT INTO parents VALUES (1); INSERT INTO children VALUES (1);`;

function migrations(...steps: string[]) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'meta'));
  const entries = steps.map((step, idx) => {
    writeFileSync(join(folder, `${idx}.sql`), step);
    return { idx, when: idx, tag: String(idx), breakpoints: true };
  });
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify({ entries }));
  return folder;
}

test('every ordinary table is in the registry', () => {
  const sqlite = openDatabase(join(scratchFolder(), 'new/folder/db.sqlite'));
  const tables = sqlite
    .prepare("SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    .pluck()
    .all();
  expect(tables.sort()).toEqual(
    Object.values({ ...campaignTables, ...localTables })
      .map(getTableName)
      .sort(),
  );
});

test('a commit is flushed through to the disk, on macOS too', () => {
  const sqlite = openDatabase(join(scratchFolder(), 'db.sqlite'));
  const wanted = { journal_mode: 'wal', synchronous: 2, fullfsync: 1, foreign_keys: 1 };
  for (const [name, value] of Object.entries(wanted)) expect(sqlite.pragma(name, { simple: true }), name).toBe(value);
});

test('rebuilding a table keeps its cascading children', () => {
  const sqlite = new Database(':memory:');
  migrate(sqlite, migrations(FIRST));
  const rebuild = `CREATE TABLE new_parents (id integer PRIMARY KEY, name text);
    INSERT INTO new_parents (id) SELECT id FROM parents; DROP TABLE parents; ALTER TABLE new_parents RENAME TO parents;`;
  migrate(sqlite, migrations(FIRST, rebuild));
  expect(sqlite.prepare('SELECT * FROM children').all()).toEqual([{ parent: 1 }]);
});

test('a migration that would orphan rows is rolled back', () => {
  const sqlite = new Database(':memory:');
  migrate(sqlite, migrations(FIRST));
  expect(() => migrate(sqlite, migrations(FIRST, 'DELETE FROM parents'))).toThrow('rolled back');
  expect(sqlite.prepare('SELECT * FROM parents').all()).toHaveLength(1);
  expect(sqlite.pragma('user_version', { simple: true })).toBe(1);
});

test('a newer release’s database is refused untouched', () => {
  const path = join(scratchFolder(), 'db.sqlite');
  new Database(path).exec('PRAGMA user_version = 999').close();
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow('newer Chronicler');
  expect(readFileSync(path)).toEqual(before);
});

test('another program’s database is refused untouched', () => {
  const path = join(scratchFolder(), 'db.sqlite');
  new Database(path).exec('CREATE TABLE recipes (name)').close();
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow('another program');
  expect(readFileSync(path)).toEqual(before);
});

test('a migration is preceded by a backup, and does not run without one', () => {
  const [path, backups] = [join(scratchFolder(), 'db.sqlite'), scratchFolder()];
  const open = (folder: string, ...steps: string[]) =>
    openDatabase(path, { backups: folder, migrations: migrations(...steps) }).close();
  const children = (file: string) => new Database(file).prepare('SELECT * FROM children').all();
  open(backups, FIRST);
  open(backups, FIRST);
  expect(() => open(backups, FIRST, 'DELETE FROM parents')).toThrow('rolled back');
  expect(readdirSync(backups)).toEqual([]);

  expect(() => open(join(path, 'not a folder'), FIRST, 'DELETE FROM children')).toThrow('I cannot copy');
  open(backups, FIRST, 'DELETE FROM children');
  expect(readdirSync(backups)).toEqual([expect.stringMatching(/^db-.*-before-upgrade\.sqlite$/)]);
  expect(children(join(backups, readdirSync(backups)[0]))).toEqual([{ parent: 1 }]);
  expect(children(path)).toEqual([]);
});

test('a SQLite binding that is missing is explained in a sentence', () => {
  const broken = join(scratchFolder(), 'better_sqlite3.node');
  writeFileSync(broken, 'built for another Node');
  expect(() => {
    try {
      new Database(':memory:', { nativeBinding: broken });
    } catch (error) {
      throw explainOpening(error, 'db.sqlite');
    }
  }).toThrow('npm rebuild better-sqlite3');
});
