import { expect, test } from 'vitest';
import { startSampler } from '../support/sampler.ts';
import { stage } from '../support/stage.ts';

test('a command line reaches the bot as typed options', async () => {
  const { ana } = await stage(startSampler);
  const said = async (line: string) => (await ana.run(line)).text;
  expect(await said('/echo 2K1+2 vs 12')).toBe('text=2K1+2 vs 12');
  expect(await said(' /ECHO  text: note: hi Amount:−2 player:@ben')).toBe('text=note: hi amount=-2 player=Ben');
  expect(await said('/echo a game:chronicles rpg secret:False')).toBe('text=a secret=false game=chronicles');
  expect(await said('/echo 3 text:a')).toBe('text=a amount=3');
});

test.each([
  ['hello', 'Commands start with a slash'],
  ['/nope', 'There is no /nope command'],
  ['/hero', '/hero card, /hero edit, /hero import'],
  ['/hero card now', 'no option for “now”'],
  ['/hero import', 'needs file'],
  ['/echo', 'needs text'],
  ['/echo a amount:1.5', 'whole number'],
  ['/echo a amount:7', 'at most 6'],
  ['/echo a player:@zed', 'Choose from @Host, @Ana'],
  [`/echo ${'a'.repeat(6001)}`, 'at most 6000'],
])('what Discord’s app would not send never reaches the bot (%#)', async (line, reason) => {
  const { ana, loopback } = await stage(startSampler);
  await expect(ana.run(line)).rejects.toThrow(reason);
  expect(loopback.interactions.open.size).toBe(0);
});

test('a private reply shows only to its seat', async () => {
  const { ana, ben, ...table } = await stage(startSampler);
  await ana.run('/echo open');
  expect((await ana.run('/echo hush secret:true')).private).toBe(true);
  expect([ana.inbox.length, ben.inbox.length, table.messages.length]).toEqual([2, 1, 1]);
  expect(table.last.text).toBe('text=open');
});

test('a message reads as plain text, follows edits, and can be frozen', async () => {
  const { ana, ben } = await stage(startSampler);
  const card = await ana.run('/hero card');
  expect(card.text).toContain(
    'Kurg waits for @Ana\nThe Sunken Road\nKurg, scout\nSkills\n- 10→3  3  quick  sure  2K1+2',
  );
  expect(card.text).toContain('\nA quotation\nMade 2023-11-14T22:13:20.000Z\nChanged 2023');
  expect([card.pings, card.buttons, card.disabled]).toEqual([['Ana'], ['Rest', 'Edit', 'Retire'], ['Retire']]);
  await expect(ben.click(card, 'Nap')).rejects.toThrow('“Rest”, “Edit”, “Retire”');
  await expect(ben.click(card, 'Retire')).rejects.toThrow('disabled');
  const stale = card.snapshot();
  const { followUps } = await ben.click(card, 'Rest');
  expect([card.content, card.buttons]).toEqual(['Kurg rests', []]);
  expect(followUps.map((sent) => [sent.text, sent.private])).toEqual([['You feel better', true]]);
  expect((await ana.click(stale, 'Rest')).id).toBe(card.id);
});

test('selects offer their own options, people, roles and channels', async () => {
  const { ana } = await stage(startSampler);
  const card = await ana.run('/hero card');
  expect((await ana.choose(card, 'Archery', 'Stealth')).content).toBe('Picked archery and stealth');
  expect((await ana.choose(card, 'Ben')).content).toBe('Picked Ben');
  expect((await ana.choose(card, 'Managers')).content).toBe('Picked Managers');
  expect((await ana.choose(card, 'Pick a channel', 'table')).content).toBe('Picked #table');
  await expect(ana.choose(card, 'Archery', 'Arcana', 'Stealth')).rejects.toThrow('at most 2');
});

test('a modal keeps what was prefilled, and carries every kind of field', async () => {
  const { ana } = await stage(startSampler);
  const { modal } = await ana.run('/hero edit');
  expect(modal?.values).toMatchObject({ Name: 'Kurg', Calling: ['Scout'], Retired: false });
  expect((await ana.submit(modal)).text).toBe('Saved: Kurg, scout, no size, active, no notes');
  const notes = { name: 'n.txt', data: 'brave' };
  const saved = await ana.submit(modal, {
    Name: 'Bo',
    Calling: 'Mage',
    Size: 'Large',
    Retired: true,
    'Notes file': notes,
  });
  expect(saved.text).toBe('Saved: Bo, mage, large, retired, brave');
  await expect(ana.submit(modal, { Name: '' })).rejects.toThrow('“Name” is required');
});

test('files travel both ways, and an embed finds its attached picture', async () => {
  const { ana } = await stage(startSampler);
  const { files } = await ana.run('/hero import', { name: 'kürg.txt', data: 'élan' });
  expect(files).toMatchObject([{ name: 'loud.txt', text: 'ÉLAN' }]);
  const picture = await fetch((await ana.run('/hero card')).raw.embeds[0].thumbnail.url);
  expect(picture.headers.get('content-type')).toBe('image/png');
  const huge = { name: 'big.txt', data: Buffer.alloc(10 * 2 ** 20 + 1) };
  await expect(ana.run('/hero import', huge)).rejects.toThrow('10 MiB');
});

test('autocomplete asks about the last option typed', async () => {
  const { ana } = await stage(startSampler);
  expect(await ana.suggest('/echo amount:x skill:ar')).toEqual(['Archery', 'Arcana']);
});

test('commands reach threads, DMs and other servers as far as they were registered to', async () => {
  const { ana, ben, ...table } = await stage(startSampler);
  const invited = [table.addThread('side', { unlisted: true }), await table.addServer()].map((place) => ana.in(place));
  const outside = [ana.dm(), ana.dm(ben), ana.in(await table.addServer('No bot', { bot: false }))];
  for (const seat of [...invited, ...outside]) expect((await seat.run('/echo hi')).text).toBe('text=hi');
  for (const seat of invited) expect((await seat.run('/hero card')).buttons).toContain('Rest');
  for (const seat of outside) await expect(seat.run('/hero card')).rejects.toThrow('no /hero command');
  expect(table.messages).toEqual([]);
});

test('an interaction delivered twice is answered once, and the bot can restart', async () => {
  const { ana, ...table } = await stage(startSampler);
  await Promise.all([ana.run('/echo once'), table.redeliver()]);
  expect(table.loopback.refusals.map(({ code }) => code)).toEqual([40060]);
  await table.restart();
  await ana.run('/echo again');
  expect(table.messages.map(({ text }) => text)).toEqual(['text=once', 'text=again']);
});
