import { expect, test } from 'vitest';
import { npcsOf, undoEntry } from '../both-games.ts';
import { reveal, runSql } from '../record/support.ts';
import { GAMES, heardBy, vale } from './vale.ts';

const RENAME = 'Rename it, or change its kind…';

/** As an earlier release let it be named. */
function renameStored(databasePath: string, from: string, to: string): void {
  runSql(
    databasePath,
    `UPDATE definitions SET name = '${to}', data = json_set(data, '$.name', '${to}') WHERE name = '${from}'`,
  );
}

test.each([
  ['The Ashen Circle', 'Ashen Circle'],
  ['Ashen Circle', 'the ashen circle'],
])('the hidden “%s” is added to as “%s”, and nothing is posted', async (name, typed) => {
  const { host, ana } = await vale();
  await host.run(`/note add name:${name} kind:faction text:They meet below. hidden:true`);
  expect((await host.run(`/note add name:${typed} text:Odo leads them.`)).text).toMatch(/meet below.*Odo leads/s);
  expect(await host.suggest('/note show name:')).toEqual([`${name} (faction, hidden)`]);
  expect(heardBy(ana)).not.toMatch(/ashen|Odo/i);
});

test('a player’s entry without the article learns nothing, and joins the hidden one when that is revealed', async () => {
  const { host, ana } = await vale();
  await host.run('/note add name:The Ashen Circle kind:faction text:They meet below. hidden:true');
  expect((await ana.run('/note add name:Ashen Circle text:A name on a wall.')).text).not.toMatch(/The Ashen|below/);
  expect((await host.run('/note add name:Ashen Circle text:Odo leads.')).text).toContain('They meet below.');
  expect(heardBy(ana)).not.toContain('Odo');
  await reveal(host, 'The Ashen Circle');
  expect(await ana.suggest('/note show name:')).toEqual(['The Ashen Circle (faction)']);
  expect((await ana.run('/note show name:Ashen Circle')).text).toMatch(/meet below.*on a wall/s);
});

test('an entry may gain an article, but not take another’s name by one, nor come back beside it', async () => {
  const { host } = await vale();
  const mill = await host.run('/note add name:Mill text:It turns.');
  await host.submit(await host.choose(mill, RENAME), { Name: 'The Mill' });
  const ford = await host.run('/note add name:Ford text:Shallow.');
  expect((await host.submit(await host.choose(ford, RENAME), { Name: 'Mill' })).text).toContain(
    'an entry called The Mill already',
  );
  await host.choose(mill, 'Delete it');
  await host.run('/note add name:Mill text:It burned.');
  expect((await undoEntry(host, /^Host deleted/)).text).toContain('another entry called Mill');
});

test('where a campaign has both already, each is reached by its exact name and can be changed', async () => {
  const { host, databasePath } = await vale();
  await host.run('/note add name:The Mill text:It turns.');
  await host.run('/note add name:Ford text:It burned.');
  renameStored(databasePath, 'Ford', 'Mill');
  const page = await host.run('/note add name:Mill text:Ashes.');
  expect(page.text).toMatch(/It burned.*Ashes/s);
  expect((await host.run('/note add name:the mill text:It creaks.')).text).toMatch(/It turns.*It creaks/s);
  await host.submit(await host.choose(page, RENAME), { Kind: ['Place'] });
  await host.choose(page, 'Delete it');
  await undoEntry(host, /^Host deleted/);
  expect(await host.suggest('/note show name:')).toEqual(['Mill (place)', 'The Mill (thing)']);
});

test('a look at an NPC does not join it with an older campaign’s other entry', async () => {
  const { host, databasePath } = await vale();
  await host.run('/gh npc name:Pale King');
  await host.run('/note add name:Odo kind:person text:A legend.');
  renameStored(databasePath, 'Odo', 'The Pale King');
  await host.run('/gh npc name:Pale King');
  expect(await host.suggest('/note show name:')).toEqual(['The Pale King (person)', 'Pale King (person)']);
});

test.each(GAMES)('in %s an NPC named without the article is the hidden person', async (game) => {
  const { host, ana } = await vale(game);
  await host.run('/note add name:The Pale King kind:person text:He waits. hidden:true');
  await host.run('/note add name:The Grey Widow kind:person text:She spins. hidden:true');
  await host.run('/gh npc name:Pale King');
  await host.run('/fight start');
  await host.run('/fight add name:Pale King');
  await host.run('/fight add name:Grey Widow');
  expect((await npcsOf(host)).sort()).toEqual(['The Grey Widow', 'The Pale King']);
  expect(await host.suggest('/note show name:')).toEqual([
    'The Grey Widow (person, hidden)',
    'The Pale King (person, hidden)',
  ]);
  expect(heardBy(ana)).not.toMatch(/Pale|Widow/);
});

test('a revealed NPC joins the entry that players began without its article, and a band keeps its own name', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:The Warden hidden:true');
  await ana.run('/note add name:Warden kind:person text:A name on a letter.');
  await host.run('/gh npc name:The Warden hidden:false');
  expect(await ana.suggest('/note show name:')).toEqual(['The Warden (person)']);
  await host.run('/fight start');
  await host.run('/fight add name:Warden count:2');
  expect((await npcsOf(host)).sort()).toEqual(['The Warden', 'Warden 1', 'Warden 2']);
});

test.each(GAMES)('in %s the bestiary’s Wolf is not the person The Wolf, hidden or not', async (game) => {
  for (const hidden of [true, false]) {
    const { host, ana } = await vale(game);
    await host.run(`/note add name:The Wolf kind:person text:A crime boss. hidden:${hidden}`);
    await host.run('/fight start');
    await host.run('/fight add name:Wolf');
    expect((await ana.run('/note show name:Wolf (person)')).text).toContain('Nothing is written yet.');
    expect((await host.run('/note show name:The Wolf')).text).toMatch(/^The Wolf.*A crime boss/s);
  }
});

test('a player’s entry without the article makes no public twin of a hidden NPC', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:The Warden hidden:true');
  await ana.run('/note add name:Warden kind:person text:A name on a letter.');
  await host.run('/fight start');
  await host.run('/fight add name:Warden');
  expect(await npcsOf(host)).toEqual(['The Warden']);
});
