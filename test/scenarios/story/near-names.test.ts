import { expect, test } from 'vitest';
import { undoEntry } from '../both-games.ts';
import { bookOf, reveal, wordsOf } from '../record/support.ts';
import { colourIn, heardBy, png, vale } from './vale.ts';

const JOIN = /^Join it into/;

async function withCrypt() {
  const table = await vale();
  await table.host.run('/note add name:The Sunken Crypt kind:place text:Flooded. hidden:true');
  return table;
}

async function withMara() {
  const table = await vale();
  await table.ben.run('/note add name:Mara Thornwood kind:person text:The miller.');
  return table;
}

test.each(['Sunken Cript', 'Snuken Crypt', 'SunkenCrypt', 'Crypt', 'the cript'])(
  'a host’s “%s” starts hidden, says why, and can be joined into the hidden entry',
  async (name) => {
    const { host, ana } = await withCrypt();
    const page = await host.run(`/note add name:${name} text:The lich sleeps here.`);
    expect(page.private).toBe(true);
    expect(page.text).toContain('starts hidden, because its name is close to the hidden The Sunken Crypt');
    await host.click(page, 'Join it into The Sunken Crypt');
    expect(page.text).toMatch(/hidden from the table.*Flooded.*lich sleeps/s);
    expect(await host.suggest('/note show name:')).toEqual(['The Sunken Crypt (place, hidden)']);
    await ana.run('/campaign log');
    expect(heardBy(ana)).not.toMatch(/lich|cr[iy]pt/i);
  },
);

test('the form hides a near miss too, and hidden:false is obeyed with or without the form', async () => {
  const { host, ana } = await withCrypt();
  const page = await host.submit(await host.run('/note add name:Crypt'), { 'For the table': 'A lich.' });
  expect(page.text).toContain('starts hidden');
  await host.run('/note add name:Sunken text:A ship. hidden:false');
  await host.submit(await host.run('/note add name:Sunken Script hidden:false'), { 'For the table': 'A play.' });
  await host.submit(await host.run('/note add name:Cript hidden:false'), { 'For the table': 'A word.' });
  await host.submit(await host.run('/note add name:Tomb hidden:false'), { Name: 'Crypt', 'For the table': 'Cold.' });
  expect(await ana.suggest('/note show name:')).toEqual(['Cript (thing)', 'Sunken Script (thing)', 'Sunken (thing)']);
});

test('an entry of another kind is no slip for a hidden one', async () => {
  const { host, ana } = await withCrypt();
  await host.run('/note add name:Crypt kind:person text:A thief.');
  await host.run('/note add name:Sunken kind:place text:A lich.');
  expect(await ana.suggest('/note show name:')).toEqual(['Crypt (person)']);
});

test('a slip is caught wherever it falls in a short name', async () => {
  const { host } = await vale();
  await host.run('/note add name:Mara text:Unseen. hidden:true');
  await host.run('/note add name:Red Inn text:Unseen. hidden:true');
  for (const name of ['Nara', 'Mraa', 'Maar', 'Marra', 'Rde Inn', 'Red Imn', 'RedInn', 'Inn']) {
    expect((await host.run(`/note add name:${name} text:Seen.`)).text).toContain('starts hidden');
    await host.click(await host.run('/undo'), /^Undo/);
  }
});

test('names that differ in a number, or by more than a slip, are no near miss', async () => {
  const { host } = await vale();
  for (const name of ['Clue 1', 'Henry II', 'Guard A', 'North Gate', 'Hill Fort'])
    await host.run(`/note add name:${name} text:Unseen. hidden:true`);
  for (const name of ['Clue 2', 'Clue 12', 'Clue', 'Henry III', 'Guard B', 'South Gate', 'Mill'])
    expect((await host.run(`/note add name:${name} text:Seen.`)).text).not.toMatch(/hidden|Did you mean/);
});

test('a player’s near miss of a hidden entry is answered as if there were none', async () => {
  const answers = [];
  for (const { ana, ben } of [await withCrypt(), await vale()]) {
    const { text, buttons } = await ana.run('/note add name:Sunken Cript text:A rumour.');
    answers.push([text, buttons, ben.inbox.at(-1).text]);
  }
  expect(answers[0]).toEqual(answers[1]);
});

test('a stub is joined once for a doubled tap, its passages keep their authors, and undo parts them', async () => {
  const { ana, ben } = await withMara();
  const page = await ana.run('/note add name:Mara text:She owes us.', await png('blue'));
  expect(page.text).toContain('This is a new entry. Did you mean Mara Thornwood?');
  const taps = await Promise.all([ana.click(page, JOIN), ana.click(page, JOIN)]);
  for (const { text } of taps) expect(text).toMatch(/^Mara Thornwood.*The miller\.\s+She owes us\.$/s);
  expect(await colourIn(page)).toBe('blue');
  expect(page.options.filter((label) => label === 'Reword…')).toHaveLength(1);
  expect(await ben.suggest('/note show name:')).toEqual(['Mara Thornwood (person)']);

  await ana.click(await ana.run('/undo'), 'Undo');
  expect(ben.inbox.at(-1).text).toBe('Ana undid: Ana joined Mara into Mara Thornwood.');
  expect((await ben.run('/note show name:Mara')).text).toContain('She owes us.');
  expect((await ben.run('/note show name:Mara Thornwood')).text).not.toContain('owes');
});

test('what was joined in stays in the log, recap and book as it reads now, and is erased with its author', async () => {
  const { host, ana, ben, addChannel } = await withMara();
  await host.run('/session start');
  const page = await ana.run('/note add name:Mara text:She owes Zorblat.');
  await ana.run('/note add name:Mara text:She lisps.');
  await ana.click(page, JOIN);
  await ana.submit(await ana.choose(page, 'Reword…'), { Text: 'She limps.' });
  const told = 'Mara Thornwood: She owes Zorblat. She limps.';
  expect((await ben.run('/campaign log')).text).toContain(`Ana joined Mara into ${told}`);
  expect((await ben.run('/session recap number:1')).text).toContain(told);
  expect(wordsOf(await bookOf(ben))).toContain(`Noted\n${told}`);

  const elsewhere = addChannel('elsewhere');
  await host.in(elsewhere).run('/campaign import', (await host.run('/campaign export')).files[0]);
  expect((await ben.in(elsewhere).run('/campaign log')).text).toContain(told);
  await ana.run('/privacy action:erase confirm:true');
  expect((await host.run('/campaign export')).files[0].text).not.toContain('Zorblat');
});

test('a stub joins an NPC of whom nothing is written', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Odo Reed');
  const page = await ana.run('/note add name:Odo text:A recluse.');
  await Promise.all([ana.click(page, JOIN), ana.click(page, JOIN)]);
  expect(page.text).toMatch(/Odo Reed.*A recluse/s);
  expect(await ana.suggest('/note show name:')).toEqual(['Odo Reed (person)']);
});

test('hidden text is never joined into an entry that the table knows', async () => {
  const { host, ana } = await withMara();
  expect((await host.run('/note add name:Thornwood text:Cursed. hidden:true')).buttons.join()).not.toContain('Join');
  await host.run('/note add name:The Sunken Crypt text:Flooded. hidden:true');
  const page = await host.run('/note add name:Crypt text:A lich.');
  await reveal(host, 'The Sunken Crypt');
  expect((await host.click(page, JOIN)).text).toContain('would show its text to the table');
  expect((await ana.run('/note show name:The Sunken Crypt')).text).not.toContain('lich');
});

test('a player cannot join an entry that others have written in, nor overfill one', async () => {
  const { ana, ben } = await withMara();
  const shared = await ana.run('/note add name:Mara text:She owes us.');
  await ben.run('/note add name:Mara text:She lisps.');
  expect((await ana.click(shared, JOIN)).text).toContain('join an entry that others have written in');
  const page = await ana.run('/note add name:Thornwood text:An old family.');
  for (let n = 2; n <= 24; n++) await ben.run(`/note add name:Mara Thornwood text:Verse ${n}.`);
  expect((await ana.click(page, JOIN)).text).toContain('too full');
});

test.each([
  [1, 'Mara Thornwood'],
  [12, 'Mara (thing, hidden)'],
])(
  'beside %i secrets a player’s join and its undoing show none, and hosts find the stub’s in %s',
  async (count, home) => {
    const { host, ana, ben } = await withMara();
    for (let n = 1; n <= count; n++) await host.run(`/note add name:Mara Thornwood secret:Zyx ${n}.`);
    const page = await ana.run('/note add name:Mara text:She owes us.');
    await host.run('/note add name:Mara secret:Zyx spies.');
    await ana.click(page, JOIN);
    expect(page.text).toMatch(/^Mara Thornwood.*She owes us\.$/s);
    for (const player of [ana, ben]) expect((await player.run('/campaign log')).text).toContain('Ana joined Mara into');
    expect((await host.run(`/note show name:${home}`)).text).toContain('Zyx spies.');
    await host.run(`/note add name:${home} secret:Zyx lies.`);
    await ana.click(await ana.run('/undo'), 'Undo');
    expect(ben.inbox.at(-1).text).toBe('Ana undid: Ana joined Mara into Mara Thornwood.');
    expect(heardBy(ana) + heardBy(ben)).not.toMatch(/Zyx|Secret|hidden/);
  },
);

test('a join is not undone once another entry has taken the stub’s name', async () => {
  const { host, ana, ben } = await withMara();
  await ana.click(await ana.run('/note add name:Mara text:She owes us.'), JOIN);
  await ben.run('/note add name:Mara text:A ship.');
  expect((await undoEntry(host, /^Ana joined Mara/)).text).toContain('another entry called Mara');
});
