import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, RELEASES } from '../../releases/support/releases.ts';
import { launch } from '../../support/process.ts';
import { seatTable } from '../../support/table.ts';
import { ambush, GAMES, seatVale, tracker } from '../both-games.ts';
import { asFile, bookOf, exportOf, makeTrue, picture, reveal, runSql, stopAt, wordsOf } from './support.ts';

/** The heading of the place that each link with that text leads to. */
function targetsOf(book: string, text: string): string[] {
  const anchors = [...book.matchAll(new RegExp(`<a href="#([\\w-]+)">${text}</a>`, 'g'))].map(([, id]) => id);
  return [...new Set(anchors)].map((id) => book.match(new RegExp(`id="${id}".*?<h\\d>(?:<bdi>)?([^<]*)`))?.[1] ?? '');
}

function expectWhole(book: string) {
  const ids = [...book.matchAll(/ id="([^"]*)"/g)].map(([, id]) => `#${id}`);
  expect(new Set(ids).size).toBe(ids.length);
  for (const [, address] of book.matchAll(/ (?:href|src)="([^"]*)"/g))
    if (!address.startsWith('data:image/webp;base64,')) expect(ids).toContain(address);
}

describe.each(GAMES)('in %s', (game) => {
  test('the book has the cast, a chapter a session and the notebook, all linked', async () => {
    const table = await seatVale(game);
    const { host, ana, ben } = table;
    await ana.run('/character portrait', await picture('red'));
    await host.run('/note add name:The Old Mill kind:place text:Mara works it', await picture('green'));
    await host.run('/note add name:Mara kind:person text:She is afraid hidden:true');
    await host.run('/session start');
    await ana.run('/say text:Is this the old mill’s wheel?');
    await reveal(host, 'Mara');
    await host.run('/say as:Mara text:Go home, Kurg.');
    await makeTrue(table, 'The Old Mill has a cellar');
    await ambush(host, 'Kurg');
    await host.run('/harm amount:500 character:Orc');
    await host.run('/fight end');
    await stopAt(ana, await host.run('/session end'), 'On the cellar stairs');
    await ben.run('/say text:A letter, sent by post');
    await host.run('/session start');
    await ana.run('/say text:Down we go');

    const reply = await ben.run('/campaign book');
    const [{ name, text: book }] = reply.files;
    expect([reply.private, name]).toEqual([false, 'vale.html']);
    expect(wordsOf(book)).toMatch(
      /The cast\nKurg\n.*Played by Ana\n.*Skills .*Prologue\n.*Kurg entered the story.*Session 1\n.*Kurg\nIs this the old mill’s wheel\?\nRevealed\nMara: She is afraid\nMara\nGo home, Kurg\.\n.*It became true\nThe Old Mill has a cellar\n.*Kurg fought Orc\..*Orc was down\.\nWhere we stopped\nOn the cellar stairs\nBetween sessions\nWren\nA letter, sent by post\n.*Session 2\n.*Down we go.*Places\nThe Old Mill\nMara works it\nThe Old Mill has a cellar\nAppears in Prologue, Session 1\n/s,
    );
    expect(targetsOf(book, 'old mill')).toEqual(['The Old Mill']);
    expect(targetsOf(book, 'Mara')).toEqual(['Mara']);
    expect(targetsOf(book, 'Kurg')).toEqual(['Kurg']);
    expect(wordsOf(book)).toMatch(/Mara\nShe is afraid\nAppears in .*\nSee also The Old Mill/);
    // Kurg speaks twice, and his portrait is still in the file once.
    expect(book.match(/data:image\/webp/g)).toHaveLength(2);
    expectWhole(book);
  });

  test('whatever anyone types stays text', async () => {
    const table = await seatVale(game);
    const { host, ana } = table;
    const typed = (where: string) => `</title><img src=x onerror="${where}">&lt;`;
    await host.run(`/campaign edit name:${typed('title')}`);
    await ana.run(`/character quick name:${typed('hero')}`);
    await ana.run('/character portrait', await picture('red'));
    await ana.run(`/item add name:${typed('item')}`);
    await host.run('/session start');
    await ana.run(`/note add name:${typed('name')} text:${typed('note')}`, await picture('blue'));
    await ana.run(`/say text:${typed('say')} \u202e**bold** ${typed('name')}`);
    await ana.run(`/roll 2d6 # ${typed('roll')}`);
    await makeTrue(table, typed('fact'));
    await stopAt(ana, await host.run('/session end'), typed('stop'));

    const book = await bookOf(host, 'host');
    for (const where of ['title', 'hero', 'item', 'name', 'note', 'say', 'roll', 'fact', 'stop'])
      expect(wordsOf(book)).toContain(typed(where));
    expect(wordsOf(book)).toContain(' **bold** ');
    expect(book).not.toMatch(/<img src=x|onerror="|<script|\u202e/);
    expectWhole(book);
  });
});

test('a described action has its words, how it finally came out, and then its dice', async () => {
  const { ana, ben, faces } = await seatVale('chronicles');
  faces(5, 4, 9);
  await ben.click(await ana.run('/roll 2K2 vs 10 # I vault the cart'), '+1 die (2 points)');
  expect(wordsOf(await bookOf(ana))).toMatch(
    /\nKurg I vault the cart Yes, and…\n rolled 2K2: No, but… 9 vs 10\.\nBen paid 2 points for a die on Kurg’s roll: Yes, and… 14 vs 10/,
  );
});

test('a RetroFantasy action is told in its player’s words', async () => {
  const { host, ana } = await seatVale('retrofantasy');
  await ambush(host, 'Kurg');
  const form = await ana.click(tracker(ana), /^Describe/);
  await ana.submit(form, { [form.modal?.fields[0] ?? '']: 'I kick the table over' });
  const words = wordsOf(await bookOf(ana));
  expect(words).toContain('\nKurg I kick the table over\n');
  expect(words).not.toContain('“”');
});

test('a post reads as it was mended, and its roll follows it', async () => {
  const { ana, faces } = await seatVale('chronicles');
  faces(5, 4);
  const post = await ana.run('/say text:I lose an arow [[2K2 vs 7]]');
  const form = await ana.click(post, /^Mend|^Edit/);
  await ana.submit(form, { [form.modal?.fields[0] ?? '']: 'I loose an arrow [[2K2 vs 7]]' });
  expect(wordsOf(await bookOf(ana))).toMatch(/I loose an arrow 2K2 vs 7\nKurg rolled 2K2: Yes, but… 9 vs 7/);
});

test('an exported campaign makes the same book, and so does the command line', async () => {
  const { host, ana, addServer, databasePath } = await seatVale('retrofantasy');
  await ana.run('/character portrait', await picture('red'));
  await ana.run('/say text:Onward');
  await host.run('/note add name:Vault text:Locked secret:Empty');
  const { host: importer } = await addServer();
  await importer.run('/campaign import', asFile(await exportOf(host)));
  expect(await bookOf(importer, 'host')).toBe(await bookOf(host, 'host'));

  const folder = dirname(databasePath);
  const cli = async (...args: string[]) => {
    const { exit, output } = launch(['book', ...args], folder, { DATABASE_PATH: databasePath });
    return { status: await exit, ...output };
  };
  const number = (await cli()).stdout.match(/(\d+)\t\d+\tVale/)?.[1] ?? '';
  await Promise.all([cli(number, '--out', 'ours.html'), cli(number, '--edition', 'host')]);
  expect(readFileSync(join(folder, 'ours.html'), 'utf8')).toBe(await bookOf(ana));
  expect(readFileSync(join(folder, 'vale-host.html'), 'utf8')).toBe(await bookOf(host, 'host'));

  writeFileSync(join(folder, 'taken.html'), 'mine');
  expect(await Promise.all([cli(number, '--out', 'taken.html'), cli(number, '--edition', 'gm')])).toMatchObject([
    { status: 2, stderr: expect.stringContaining('already there') },
    { status: 2, stderr: expect.stringContaining('no edition “gm”') },
  ]);
  expect(readFileSync(join(folder, 'taken.html'), 'utf8')).toBe('mine');
});

test('a book too large to attach is offered by sessions, as far as they fit', async () => {
  const { host, ana, databasePath } = await seatVale('chronicles');
  await ana.run('/note add name:Mara kind:person text:The miller');
  for (const megabytes of [4, 4, 4, 11, 1]) {
    await host.run('/session start');
    await ana.run('/say text:Where is Mara?');
    await host.run('/oracle question:Is it so?');
    await host.run('/session end');
    const long = `json_array(hex(zeroblob(${megabytes * 2 ** 19})))`;
    runSql(
      databasePath,
      `UPDATE journal SET line = ${long} WHERE id = (SELECT max(id) FROM journal WHERE kind = 'oracle')`,
    );
  }
  const offer = await ana.run('/campaign book');
  expect(offer.text).toMatch(/too large.*The parts that fit.*chronicler book \d+ --out book\.html/s);
  expect(offer.options).toEqual(['Prologue to session 2', 'Session 3', 'Session 5', 'The notebook']);
  // No release's fixtures hold this select, so its posted id and values are kept here.
  const [{ select, options }] = offer.selects;
  expect([select.custom_id, ...options.map(({ value }) => value)].join(' ')).toMatch(
    /^x:\d+:book:players:0 0-2 3-3 5-5 notebook$/,
  );

  const [third] = (await ana.choose(offer, 'Session 3')).files;
  expect([third.name, third.text.match(/<h2>.*?</g)]).toEqual([
    'vale-session-3.html',
    ['<h2>The cast<', '<h2>Session 3<'],
  ]);
  const [notebook] = (await ana.choose(offer, 'The notebook')).files;
  expect(wordsOf(notebook.text)).toContain('Mara\nThe miller');
  for (const { text } of [third, notebook]) expectWhole(text);

  const hosts = await host.choose(await host.run('/campaign book edition:host'), 'The notebook');
  expect([hosts.private, hosts.files[0].name]).toEqual([true, 'vale-the-notebook-host.html']);
});

test('a campaign with nothing in it says so', async () => {
  const { ana } = await seatTable();
  expect(wordsOf(await bookOf(ana))).toContain('The story is yet to be played.');
});

test.each(RELEASES.flatMap((release) => GAMES.map((game) => [release, game])))(
  'what release %s kept of %s makes a book and a recap',
  async (release, game) => {
    const { host } = await seatTable();
    await host.run('/campaign import', { name: 'old.json', data: fixture(release, `${game}.json.gz`) });
    for (const edition of ['players', 'host']) {
      const book = await bookOf(host, edition);
      expect(wordsOf(book)).toMatch(/The cast\n.*Kurg.*Session 1\n.*A fight began.* rolled /s);
      expect(wordsOf(book)).not.toMatch(/undefined|\[object|turn ends|undid/);
      expectWhole(book);
    }
    expect((await host.run('/session recap number:1')).text).toMatch(/Fights.*Best roll/s);
    expect((await host.run('/session start')).text).toMatch(/Previously….*Still waiting/s);
  },
);

test('a prologue that is too large by itself is offered from the command line', async () => {
  const { host, databasePath } = await seatVale('chronicles');
  await host.run('/oracle question:Is it so?');
  runSql(databasePath, `UPDATE journal SET line = json_array(hex(zeroblob(${11 * 2 ** 19}))) WHERE kind = 'oracle'`);
  const offer = await host.run('/campaign book edition:host');
  expect(offer.text).toMatch(/too large.*chronicler book \d+ --out book\.html --edition host/s);
  expect(offer.text).not.toContain('by sessions');
  expect(offer.options).not.toContain('Prologue');
});

test('a player’s character is not met, nor a new person, when someone writes an entry about them', async () => {
  const { host, ben } = await seatVale('chronicles');
  await host.run('/session start');
  await ben.run('/note add name:Kurg kind:person text:Snores.');
  await ben.run('/note add name:Mara kind:person text:The miller.');
  expect((await ben.run('/session recap number:1')).text).toMatch(/Met\n- Mara\nNoted\n- Kurg: Snores\./);
  expect(wordsOf(await bookOf(ben))).toContain('Noted\nKurg: Snores.\nA new person\nMara: The miller.');
});

test('an entry appears in the session that stopped at it, in the order of the chapters', async () => {
  const { host, ana } = await seatVale('chronicles');
  await ana.run('/note add name:The Old Mill kind:place text:It turns.');
  await host.run('/session start');
  await stopAt(ana, await host.run('/session end'), 'At the door of the old mill');
  await host.run('/session start');
  await ana.run('/say text:Into the Old Mill!');
  expect(wordsOf(await bookOf(ana))).toContain('Appears in Prologue, Session 1, Session 2\n');
});
