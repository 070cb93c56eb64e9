import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { namer } from '../../../src/input/mentions.ts';
import { foldText } from '../../../src/input/words.ts';
import { packagePath } from '../../../src/package.ts';
import { expectSoundIndex } from '../../support/search-index.ts';
import { seatTable } from '../../support/table.ts';
import { asFile, bookOf, exportOf, makeTrue, runSql } from '../record/support.ts';
import { vale } from './vale.ts';

const found = async (seat, typed: string) =>
  (await seat.suggest(`/note show name:${typed}`)).map((label) => label.replace(/ \([^(]*$/, ''));

const undo = async (host) => host.click(await host.run('/undo'), /^Undo/);

function query(path: string, sql: string) {
  const sqlite = new Database(path, { readonly: true });
  const rows = sqlite.prepare(sql).raw().all();
  sqlite.close();
  return rows;
}

const staleRows = (path: string) => query(path, 'SELECT id FROM search_rows WHERE words_id IS NULL');

const SHELF = {
  'Tide Gate': 'Smugglers land here; a story says the miller drowned.',
  'The Miller': 'Owes the Élan brothers money.',
  'Große Straße': 'Ørn lives here, near R2-D2’s **workshop**.',
  黒い塔: '北の山にある古い塔。Bobはタワーに住む。',
  마을: '북쪽탑에서 마법사를 만났다',
  หมู่บ้าน: 'มังกรอยู่ในถ้ำ',
  עִיר: 'הַמֶּלֶךְ גָּר כָּאן',
  Крепость: 'Здесь живут разбойники.',
  '🐉': 'It sleeps.',
  井戸: '北の山にある古い井戸。京都の寺',
  'The Old Mill': 'The inn-keeper hired a spy to pay the dying thief.',
  Millbrook: '1️⃣Scout the mines.',
};

const SEARCHES = {
  miller: ['The Miller', 'Tide Gate'],
  'the mill': ['The Old Mill', 'Millbrook', 'The Miller', 'Tide Gate'],
  'what do we know about the smugglers': ['Tide Gate'],
  ...Object.fromEntries(
    ['innkeeper', 'keeper', 'hiring', 'spies', 'paying', 'died', 'thieves'].map((word) => [word, ['The Old Mill']]),
  ),
  mining: ['Millbrook'],
  scout: ['Millbrook'],
  brooks: ['Millbrook'],
  r2d2: ['Große Straße'],
  smuggling: ['Tide Gate'],
  stories: ['Tide Gate'],
  smuglers: ['Tide Gate'],
  brohters: ['The Miller'],
  vrothers: ['The Miller'],
  'who is elan': ['The Miller'],
  'miller money': ['The Miller'],
  strasse: ['Große Straße'],
  orn: ['Große Straße'],
  'r2-d2 workshop': ['Große Straße'],
  'iller dragon(': ['The Miller', 'Tide Gate'],
  dragon: [],
  山: ['井戸', '黒い塔'],
  北の山にある古い塔: ['黒い塔'],
  東京都: [],
  古い塔: ['黒い塔'],
  タワーに済む: ['黒い塔'],
  ﾀﾜｰ: ['黒い塔'],
  bob: ['黒い塔'],
  新しい: [],
  탑: ['마을'],
  마버: ['마을'],
  마밥사: ['마을'],
  ถ้ำ: ['หมู่บ้าน'],
  המלך: ['עִיר'],
  РАЗБОИНИКИ: ['Крепость'],
  разбйоники: ['Крепость'],
  '🐉': ['🐉'],
  // The index's own syntax is only text.
  'money NOT "smugglers*': ['The Miller', 'Tide Gate'],
  '" OR zzz:^*': [],
};

test('search forgives typos, endings and accents, in any script', async () => {
  const { ana } = await vale();
  for (const [name, text] of Object.entries(SHELF)) await ana.run(`/note add name:${name} text:${text}`);
  const results = {};
  for (const typed of Object.keys(SEARCHES)) results[typed] = await found(ana, typed);
  expect(results).toEqual(SEARCHES);
});

test('a name is found as whole words, with or without its article', () => {
  expect(
    ['the old mill’s wheel', 'Old Mill', 'old miller', 'bold mill'].map(foldText).map(namer('The Old Mill')),
  ).toEqual([true, true, false, false]);
});

test.each([
  ['The Old Mill', 'Both old mills burned.', 'It is old. Mill about.'],
  ['St. Ørn', 'Sworn on st. orn’s bones.', 'St. Ornate.'],
  ['黒い塔', 'あの黒い塔の上', '黒い山の塔'],
  ['塔', '古い塔の上', '山の上'],
  ['마을', '그 마을에서', '그 마법'],
  ['Tide Gate', '➡️Tide Gate next.', 'A tide gateway.'],
  ['किताब', 'तीन किताबें', 'तीन कलम'],
  ['???', 'Signed ??? in red.', 'Signed in red.'],
])('the page of %s gathers the entries and facts that name it, and no others', async (name, naming, other) => {
  const table = await vale();
  await table.ana.run(`/note add name:${name} text:Here.`);
  await table.ana.run(`/note add name:Naming text:${naming}`);
  await table.ana.run(`/note add name:Other text:${other}`);
  await makeTrue(table, naming);
  await makeTrue(table, other);
  const { text, options } = await table.ben.run(`/note show name:${name}`);
  expect([options.includes('Naming'), options.includes('Other')]).toEqual([true, false]);
  expect(text.split('See also')[0]).toContain(naming);
  expect(text.split('See also')[0]).not.toContain(other);
});

test('a search shows the words that it found, marks a secret, and says when it guessed', async () => {
  const table = await vale();
  const { host, ana } = table;
  await host.run('/note add name:Baron text:Rules the vale from a keep above the cold river. secret:A werewolf.');
  await makeTrue(table, 'The cellar floods.');
  const searched = async (seat, typed: string) => (await seat.run(`/note list search:${typed}`)).text;
  expect(await searched(ana, 'river')).toBe('Notebook · “river”\nBaron · Thing\n…keep above the cold river.');
  expect(await searched(host, 'werewolves')).toContain('Secret: A werewolf.');
  expect(await searched(ana, 'werewolves')).toContain('No entry has that.');
  expect(await searched(ana, 'gold river')).toContain('Nothing has “gold”, so this shows near spellings.');
  expect(await searched(ana, 'cellar')).toMatch(/^Notebook · “cellar”\nFacts\W+The cellar floods\.$/);
});

test('a person is also named by a part of their name that is nobody else’s whom the reader knows', async () => {
  const table = await vale();
  const { host, ana } = table;
  for (const name of ['Mara Thornwood', 'Old Tom Thornwood', 'Baron Aldric Voss'])
    await ana.run(`/note add name:${name} kind:person text:Of the vale.`);
  await host.run('/note add name:Mara Grey kind:person text:A spy. hidden:true');
  await ana.run('/note add name:Debt text:Mara’s loan is from Baron Voss.');
  await ana.run('/note add name:Gossip text:Old roads. Mara Jade met a baron and a Thornwood at Voss Manor.');
  await makeTrue(table, 'Mara owes the Baron.');
  await ana.run('/say text:Where is Mara?');

  const linked = async (seat, name: string) =>
    /See also\W+(.*)/.exec((await seat.run(`/note show name:${name}`)).text)?.[1];
  expect((await ana.run('/note show Mara')).text).toMatch(/Mara owes.*Debt.*Where is Mara/s);
  expect([await linked(ana, 'Debt'), await linked(ana, 'Gossip'), await linked(ana, 'Baron')]).toEqual([
    'Baron Aldric Voss, Mara Thornwood',
    undefined,
    'Debt',
  ]);
  expect(await linked(host, 'Debt')).toBe('Baron Aldric Voss');
  const linksIn = (book: string, words: string) => new RegExp(`<a [^>]*>(\\w+)</a>${words}`).exec(book)?.[1];
  expect([linksIn(await bookOf(ana), ' owes'), linksIn(await bookOf(host, 'host'), ' owes')]).toEqual([
    'Mara',
    undefined,
  ]);
});

test('a secret that an import says was told thousands of times is indexed for its player once', async () => {
  const { host, ben, addChannel, databasePath } = await vale();
  await host.run('/note add name:Well secret:Quillfang woke.');
  await host.submit(await host.click(await host.run('/note show Well'), /^Reveal/), { 'To whom': 'Only Ben' });
  const file = await exportOf(host);
  const [secret] = file.definitions.find(({ name }) => name === 'Well').data.secrets;
  secret.toldTo = Array(5000).fill(secret.toldTo[0]);
  const channel = addChannel('copy');
  await host.in(channel).run('/campaign import', asFile(file));
  expect(await found(ben.in(channel), 'quillfang')).toEqual(['Well']);
  expect(query(databasePath, 'SELECT max(length(block)) < 1000 FROM search_words_data')).toEqual([[1]]);
});

test('an entry last appeared in a post as that reads now', async () => {
  const { ana } = await vale();
  for (const name of ['Well', 'Mill']) await ana.run(`/note add name:${name} text:Here.`);
  const post = await ana.run('/say text:To the well.');
  const appeared = async (name: string) => /Last appeared.*/s.exec((await ana.run(`/note show ${name}`)).text)?.[0];
  expect([await appeared('Well'), await appeared('Mill')]).toEqual([expect.stringContaining('the well.'), undefined]);
  await ana.submit(await ana.click(post, 'Mend…'), { 'Your post': 'To the mill.' });
  expect([await appeared('Well'), await appeared('Mill')]).toEqual([undefined, expect.stringContaining('the mill.')]);
});

test('search follows rewording, hiding, telling, deleting and undoing', async () => {
  const { host, ana, ben, databasePath } = await vale();
  await ana.run('/note add name:Well text:Zorblat sleeps here.');
  await host.run('/note add name:Well secret:Quillfang woke.');
  const seen = async () => {
    const words = ['zorblat', 'mirefolk', 'quillfang', 'quilfang'];
    const seenBy = async (seat) =>
      (await Promise.all(words.map((word) => found(seat, word)))).map(({ length }) => length);
    return [await seenBy(ana), await seenBy(ben)].map((counts) => counts.join(''));
  };
  const page = () => host.run('/note show Well');
  const steps = [
    [async () => host.submit(await host.choose(await page(), 'Reword…'), { Text: 'Mirefolk.' }), ['0100', '0100']],
    [async () => host.submit(await host.click(await page(), /^Reveal/), { 'To whom': 'Only Ben' }), ['0100', '0111']],
    [async () => host.choose(await page(), 'Hide it from the table'), ['0000', '0000']],
    [async () => host.choose(await page(), 'Delete it'), ['0000', '0000']],
  ] as const;
  const states = [await seen()];
  expect(states).toEqual([['1000', '1000']]);
  for (const [step, after] of steps) {
    await step();
    states.push(await seen());
    expect(states.at(-1)).toEqual(after);
  }
  for (const before of states.slice(0, -1).reverse()) {
    await undo(host);
    expect(await seen()).toEqual(before);
  }
  await expectSoundIndex(databasePath);
});

test('an NPC is found by the name that it has now, with or without an entry, and a player’s character is no entry', async () => {
  const { host, ana, databasePath } = await vale();
  await host.run('/gh npc name:Odo');
  await host.run('/gh npc name:Ysolde');
  await ana.run('/note add name:Odo text:A recluse.');
  runSql(databasePath, "UPDATE characters SET name = iif(name = 'Odo', 'Bram', 'Petra') WHERE player_id IS NULL");
  const results = [];
  for (const typed of ['odo', 'ysolde', 'kurg', 'bram', 'petra', 'recluse']) results.push(await found(ana, typed));
  expect(results).toEqual([[], [], [], ['Bram'], ['Petra'], ['Bram']]);
  expect(await ana.suggest('/note add name:ra')).toEqual(['Bram (person)', 'Petra (person)']);
});

test('a search counts the facts that it has no room for', async () => {
  const table = await vale();
  await makeTrue(table, 'Rain.');
  runSql(
    table.databasePath,
    `WITH n(at) AS (SELECT 1 UNION SELECT at + 1 FROM n WHERE at < 59)
     INSERT INTO facts SELECT campaign_id, 9000 + at, text, notes FROM facts, n`,
  );
  expect((await table.ana.run('/note list search:rain')).text).toMatch(/(Rain\.\n[^R…]*){50}…and 10 more/);
});

test('a player’s results and their order are the same whatever is hidden, or written in another campaign', async () => {
  const random = seedrandom('search');
  const word = () =>
    Array.from({ length: 2 + (random() < 0.5 ? 1 : 0) }, () => ['ka', 'ko', 'ra', 'mi'][Math.floor(random() * 4)]).join(
      '',
    );
  const words = (count: number) => Array.from({ length: count }, word).join(' ');
  const { host, ana, addChannel } = await vale();
  for (let entry = 1; entry <= 8; entry++) await host.run(`/note add name:${word()} ${entry} text:${words(3)}`);
  const searches = Array.from({ length: 25 }, (_, at) => words(1 + (at % 2)));
  const results = async () => {
    const all = [];
    for (const typed of searches) all.push((await ana.run(`/note list search:${typed}`)).text);
    return all;
  };
  const before = await results();
  expect(new Set(before.map((text) => text.replace(/^.*\n/, ''))).size).toBeGreaterThan(10);

  const elsewhere = host.in(addChannel('elsewhere'));
  await elsewhere.run('/campaign create name:Other game:chronicles');
  for (const [at, typed] of searches.entries()) {
    if (at % 3 === 0) await host.run(`/note add name:${typed} text:${words(9)} hidden:true`);
    else if (at % 3 === 1) await host.run(`/gh npc name:${typed} hidden:true`);
    await elsewhere.run(`/note add name:${typed} text:${words(9)}`);
  }
  for (const label of await ana.suggest('/note add name:'))
    await host.run(`/note add name:${label} secret:${words(20)}`);
  expect((await host.run(`/note list search:${searches[0]}`)).text).toContain('hidden from the table');
  expect(await results()).toEqual(before);
});

/** The only words of theirs that begin "zq", so that any trace of one shows, also in a page's packed or cut-off words. */
async function withTraceableWords() {
  const table = await vale();
  // Too large to be rebuilt after an erasure, and with no merge that happens to come by itself.
  runSql(
    table.databasePath,
    `CREATE TABLE ballast AS SELECT zeroblob(5000000);
     INSERT INTO search_words (search_words, rank) VALUES ('automerge', 0), ('deletemerge', 0), ('crisismerge', 1000)`,
  );
  const passage = (start: string, entry: number) =>
    Array.from({ length: 200 }, (_, at) => `${start}${entry}x${at}`).join(' ');
  for (let entry = 1; entry <= 20; entry++) {
    await table.ana.run(`/note add name:Page ${entry} text:${passage('zq', entry)}`);
    await table.ben.run(`/note add name:Page ${entry} text:${passage('yk', entry)}`);
  }
  runSql(table.databasePath, "INSERT INTO search_words (search_words) VALUES ('optimize')");
  await table.ana.run('/note add name:Zqundone text:Zqgone.');
  await undo(table.host);
  const traces = () =>
    query(
      table.databasePath,
      `SELECT 'pages' FROM search_words_data WHERE instr(block, cast('_zq' AS blob))
       UNION SELECT 'page keys' FROM search_words_idx WHERE instr(term, cast('_zq' AS blob))
       UNION SELECT 'vocabulary' FROM search_vocabulary WHERE word LIKE 'zq%'`,
    ).flat();
  expect(traces()).toEqual(['page keys', 'pages', 'vocabulary']);
  return { ...table, traces };
}

test('an erasure leaves no trace in the index, which is then up to date and still has the others’ words', async () => {
  const { ana, ben, traces, databasePath } = await withTraceableWords();
  await ana.run('/privacy action:erase confirm:true');
  expect(traces()).toEqual([]);
  expect(staleRows(databasePath)).toEqual([]);
  expect(await found(ben, 'zq20x199')).toEqual([]);
  expect(await found(ben, 'yk20x1999')).toHaveLength(1);
  await expectSoundIndex(databasePath);
});

test('nor does deleting the campaign', async () => {
  const { host, traces, databasePath } = await withTraceableWords();
  await host.click(await host.run('/campaign delete'), /^Delete/);
  expect(query(databasePath, "SELECT 1 FROM charters WHERE name = 'Vale'")).toEqual([]);
  expect(traces()).toEqual([]);
});

test('facts and characters are indexed as they are made', async () => {
  const table = await vale();
  await makeTrue(table, 'Rain.');
  expect(staleRows(table.databasePath)).toEqual([]);
  expect(query(table.databasePath, 'SELECT source FROM search_rows').flat()).toEqual([
    'characters',
    'characters',
    'facts',
  ]);
});

test('an import is indexed before anyone searches it', async () => {
  const { host, addChannel, databasePath } = await vale();
  await host.run('/note add name:Well text:Zorblat sleeps here. secret:Quillfang woke.');
  const there = host.in(addChannel('copy'));
  await there.run('/campaign import', asFile(await exportOf(host)));
  expect(staleRows(databasePath)).toEqual([]);
  expect(await found(there, 'zorblta quillfang')).toEqual(['Well']);
});

test('a database from before the index is indexed when the bot starts', async () => {
  const { host, addChannel, databasePath } = await seatTable({
    before: (table) =>
      writeFileSync(
        table.databasePath,
        gunzipSync(readFileSync(packagePath('test/fixtures/0.2.0/database.sqlite.gz'))),
      ),
  });
  await host.run('/help');
  expect(staleRows(databasePath)).toEqual([]);
  await expectSoundIndex(databasePath);
  expect(await found(host.in(addChannel('chronicles')), 'huanted')).toEqual(['The well']);
});
