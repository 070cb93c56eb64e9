import { expect, test } from 'vitest';
import { splitInlineRolls } from '../../../src/input/inline-rolls.ts';
import { colourIn, GAMES, png, vale } from './vale.ts';

test.each([
  ['I aim. [[ archery  vs 10 ]] Now!', ['I aim. ', { roll: 'archery vs 10' }, ' Now!']],
  ['[[1d6[fire]]][[2d6]]', [{ roll: '1d6[fire]' }, { roll: '2d6' }]],
  ['[aside] and [[', ['[aside] and [[']],
])('the rolls in “%s” are found', (text, parts) => {
  expect(splitInlineRolls(text)).toEqual(parts);
});

test.each(GAMES)('in %s a post shows its speaker, portrait and author, and stays text', async (game) => {
  const { ana, ben } = await vale(game);
  await ana.run('/character portrait', await png('green'));
  const words = `**Halt**, @everyone <@${ben.id}>!\n# [Go](https://example.com)`;
  const post = await ana.submit(await ana.run('/say'), { 'Your post': words });
  expect(post.private).toBe(false);
  expect(post.text).toBe(`Kurg\n${words}\nWritten by Ana`);
  expect(post.pings).toEqual([]);
  expect(post.raw.embeds[0].author.icon_url).toContain('picture.webp');
  expect(await colourIn(post)).toBe('green');
});

test('a roll in a post is a real one, with its points and its tally', async () => {
  const { ana, faces } = await vale();
  const before = await ana.points();
  faces(1, 2, 9);
  const [card] = (await ana.run('/say text:I ask around. [[tavern regular vs 7]] Any luck?')).followUps;
  expect(card.text).toMatch(/Kurg.*No.*Tavern Regular/s);
  await ana.click(card, /^\+1 die/);
  expect(card.text).toContain('Yes');
  expect(await ana.points()).toBeLessThan(before);
  faces(1, 2);
  await ana.run('/say text:And again. [[tavern regular vs 12]]');
  expect((await ana.run('/sheet')).text).toMatch(/Tavern Regular.*1 of 12/s);
});

test.each(GAMES)('in %s the author can mend the words, and nobody the dice', async (game) => {
  const { ana, host } = await vale(game);
  const post = await ana.run('/say text:I jmup. [[1d20 vs 10]]');
  const rolled = post.followUps[0].text;
  expect((await host.click(post, 'Mend…')).text).toContain('Only Ana');
  for (const text of ['I jump. [[1d20 vs 2]]', 'I jump.', 'I jump. [[1d20 vs 10]] [[1d20 vs 10]]'])
    expect((await ana.submit(await ana.click(post, 'Mend…'), { 'Your post': text })).text).toContain(
      'keeps [[1d20 vs 10]]',
    );
  await ana.submit(await ana.click(post, 'Mend…'), { 'Your post': '[[1d20 vs 10]] I jump.' });
  expect(post.text).toBe('Kurg\n1d20 vs 10 I jump.\nWritten by Ana · mended');
  expect(ana.inbox.filter(({ text }) => text === rolled)).toHaveLength(1);
  await host.click(await host.run('/undo'), /^Undo/);
  expect(post.text).toContain('I jmup.');
});

test.each([
  ['A long and careful speech. [[1d6]] [[2d]]', 'because of [[2d]]'],
  ['A long and careful speech. [[1d6 vs 3]', 'no ]] to close it'],
  ['A long and careful speech. [[ ]]', 'nothing between'],
  [`A long and careful speech. ${'[[1d6]]'.repeat(6)}`, '5 rolls at most'],
])('“%s” posts and rolls nothing, and its words come back', async (text, cause) => {
  const { ana, ben } = await vale();
  const seen = ben.inbox.length;
  for (const refusal of [
    await ana.submit(await ana.run('/say'), { 'Your post': text }),
    await ana.run(`/say text:${text}`),
  ]) {
    expect(refusal.text).toContain(cause);
    expect(refusal.text).toContain(text);
  }
  expect(ben.inbox).toHaveLength(seen);
  expect((await ben.run('/campaign log')).text).not.toMatch(/speech|1d6/);
});

test('the longest post is shown whole, marks and all', async () => {
  const { ana } = await vale();
  const words = '*so* on '.repeat(500).trim();
  const { text } = await ana.submit(await ana.run('/say'), { 'Your post': words });
  expect(text.replace(/\s+/g, ' ')).toBe(`Kurg ${words} Written by Ana`);
});

test.each(GAMES)('in %s a host speaks as any NPC or person, but never as a hidden one', async (game) => {
  const { host, ana } = await vale(game);
  await host.run('/gh npc name:Ferryman');
  await host.run('/gh npc name:Wraith hidden:true');
  await host.run('/note add name:Odo kind:person', await png('blue'));
  expect(await host.suggest('/say as:')).toEqual(['Ferryman (NPC)', 'Odo (NPC)']);
  expect(await ana.suggest('/say as:')).toEqual(['Kurg (Ana)']);

  const post = await host.run('/say text:No coin. [[2d6]] as:Ferryman');
  expect(post.text).toBe('Ferryman\nNo coin. 2d6\nWritten by Host');
  expect(post.followUps[0].content).toMatch(/^Ferryman/);
  expect(await colourIn(await host.submit(await host.run('/say as:Odo'), { 'Your post': 'Go away.' }))).toBe('blue');
  expect((await host.run('/say text:Rain falls.')).text).toBe('Host\nRain falls.\nWritten by Host');
  expect((await ana.run('/note show Ferryman')).text).toMatch(/Last appeared.*Ferryman/s);

  expect((await host.run('/say text:Boo. as:Wraith')).text).toContain('is hidden');
  expect((await ana.run('/say text:Boo. as:Wraith')).text).toContain('no character or NPC called');
  expect((await ana.run('/say text:Hello. as:Ferryman')).text).toContain('Only the');
  expect((await ana.run('/say text:Hello. as:Mira')).text).toContain('Only Ben');
});

test('a roll is made for the speaker, and never for another of the player’s characters', async () => {
  const { host, ana } = await vale();
  await ana.run('/character quick name:Tam');
  expect((await ana.run('/say text:Hm. as:Kurg')).text).toMatch(/^Kurg/);
  expect((await ana.run('/say text:[[2K1 vs 7]] as:Kurg')).text).toContain('Kurg is not in play');
  expect((await host.run('/say text:[[2K1 vs 7]] as:Mira')).followUps[0].content).toMatch(/^Mira/);
});

test('posts come through an export, can be undone, and are erased with their author', async () => {
  const { host, ana, ben, addChannel } = await vale();
  await host.run('/note add name:Odo kind:person text:A recluse.');
  await host.run('/say text:Begone. as:Odo');
  await host.choose(await host.run('/note show Odo'), 'Delete it');
  await ana.run('/say text:Zorblat sent me.');
  const post = await ben.run('/say text:Oops.');
  await host.click(await host.run('/undo'), /^Undo/);
  expect(post.text).toContain('Undone');
  const channel = addChannel('elsewhere');
  await host.in(channel).run('/campaign import', (await host.run('/campaign export')).files[0]);
  expect((await ben.in(channel).run('/campaign log')).text).toContain('Kurg: Zorblat sent me.');
  await ana.run('/privacy action:erase confirm:true');
  const { text } = (await host.in(channel).run('/campaign export')).files[0];
  expect(text).toContain('Begone.');
  expect(text).not.toContain('Zorblat');
});

test.each(GAMES)('in %s a roll by someone in the notebook is theirs, and is hidden with them', async (game) => {
  const { host, ana, faces } = await vale(game);
  await host.run('/session start');
  const page = await host.run('/note add name:Zed kind:person text:A spy.');
  faces(6, 6);
  const [card] = (await host.run('/say text:Watch. [[2d6 vs 7]] as:Zed')).followUps;
  expect(card.content).toMatch(/^Zed/);
  await host.click(card, 'Roll again');
  await host.run('/gh correct vs:3');
  await host.run('/gh correct vs:4');
  await host.click(await host.run('/undo'), /^Undo/);
  expect((await ana.run('/campaign log')).text).toMatch(/corrected Zed’s roll.*Zed rolled 2d6: /s);
  expect((await ana.run('/session recap number:1')).text).not.toMatch(/Best roll|Worst roll/);

  await host.choose(page, 'Hide it from the table');
  expect((await ana.run('/campaign log')).text).not.toContain('Zed');
  expect((await ana.run('/campaign book')).files[0].text).not.toContain('Zed');
});

test('the name on such a roll is erased with whoever made it up, and comes through an export', async () => {
  const { host, ana, addChannel } = await vale();
  await ana.run('/note add name:Zorblat kind:person text:A spy.');
  await host.run('/say text:Watch. [[2d6 vs 7]] as:Zorblat');
  await host.run('/gh correct vs:3');
  await ana.run('/privacy action:erase confirm:true');
  const [file] = (await host.run('/campaign export')).files;
  expect(file.text).not.toContain('Zorblat');
  const there = host.in(addChannel('elsewhere'));
  await there.run('/campaign import', file);
  expect((await there.run('/campaign log')).text).toContain('Note 1 rolled 2d6');
});

test('an entry about a player’s character is no second speaker', async () => {
  const { host, ana } = await vale();
  await ana.run('/note add name:Kurg kind:person text:Our hero.');
  expect((await ana.run('/say as:Kurg text:Well met.')).text).toMatch(/Kurg.*Well met.*Written by Ana/s);
  expect(await host.suggest('/say as:Kur')).toEqual([]);
});

test('a typo in one word of a speaker’s name is asked about, but never toward someone hidden from the asker', async () => {
  const { host, ana } = await vale();
  await host.run('/note add name:Mara Thornwood kind:person text:The miller.');
  await host.run('/note add name:Odo Blackwater kind:person text:A spy. hidden:true');
  expect((await host.run('/say as:Thornwod text:Go home.')).text).toContain('Did you mean Mara Thornwood?');
  expect((await ana.run('/say as:Blackwatr text:Go home.')).text).not.toContain('Odo');
});
