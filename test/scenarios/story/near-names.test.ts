import { expect, test } from 'vitest';
import { bookOf, wordsOf } from '../record/support.ts';
import { colourIn, heardBy, png, vale } from './vale.ts';

const MOVE = /instead$/;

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
  'a host’s “%s” starts hidden, says why, and can be moved into the hidden entry',
  async (name) => {
    const { host, ana } = await withCrypt();
    const page = await host.run(`/note add name:${name} text:The lich sleeps here.`);
    expect(page.private).toBe(true);
    expect(page.text).toContain('starts hidden, because its name is close to the hidden The Sunken Crypt');
    await host.click(page, 'Add it to The Sunken Crypt instead');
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

test('a stub is moved once for a doubled tap, with its picture, and the story has only the addition', async () => {
  const { host, ana, ben } = await withMara();
  await host.run('/session start');
  const page = await ana.run('/note add name:Mara text:She owes us.', await png('blue'));
  expect(page.text).toContain('This is a new entry. Did you mean Mara Thornwood?');
  const taps = await Promise.all([ana.click(page, MOVE), ana.click(page, MOVE)]);
  for (const { text } of taps) expect(text).toMatch(/^Mara Thornwood.*The miller\.\s+She owes us\.$/s);
  expect(await colourIn(page)).toBe('blue');
  expect(page.options.filter((label) => label === 'Reword…')).toHaveLength(1);
  expect(await ben.suggest('/note show name:')).toEqual(['Mara Thornwood (person)']);
  expect((await ben.run('/session recap number:1')).text.match(/.*She owes us/g)).toEqual([
    expect.stringContaining('Mara Thornwood: She owes us'),
  ]);
  expect(wordsOf(await bookOf(ben))).toContain('Noted\nMara Thornwood: She owes us.');
});

test('a host’s secret is moved too, also into an NPC of whom nothing is written', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Odo Reed');
  const page = await host.run('/note add name:Odo text:A recluse. secret:Zyx spies.');
  await Promise.all([host.click(page, MOVE), host.click(page, MOVE)]);
  expect(page.text).toMatch(/Odo Reed.*A recluse.*Secret.*Zyx/s);
  expect(await host.suggest('/note show name:')).toEqual(['Odo Reed (person)']);
  await ana.run('/campaign log');
  expect(heardBy(ana)).not.toContain('Zyx');
});

test.each(['The whole table', 'Only Ana'])(
  'hidden text is not moved into an entry that was revealed: %s',
  async (whom) => {
    const { host, ana } = await withCrypt();
    const page = await host.run('/note add name:Crypt text:A lich.');
    await host.submit(await host.click(await host.run('/note show Sunken'), /^Reveal/), { 'To whom': whom });
    expect((await host.click(page, MOVE)).text).toContain('would show its text to players');
    expect((await host.run('/note add name:Sunken text:Cursed. hidden:true')).buttons.join()).not.toContain('instead');
    expect((await ana.run('/note show name:The Sunken Crypt')).text).not.toContain('lich');
  },
);

test('a stub that has been added to stays, and so does one that the other has no room for', async () => {
  const { host, ana, ben } = await withMara();
  for (const [seat, name] of [
    [ana, 'Mara'],
    [host, 'Mara Thornwod'],
  ]) {
    const shared = await seat.run(`/note add name:${name} text:She owes us.`);
    await ben.run(`/note add name:${name} text:She lisps.`);
    expect((await seat.click(shared, MOVE)).text).toContain('is in use by now');
  }
  const page = await ana.run('/note add name:Thornwood text:An old family.');
  for (let n = 2; n <= 24; n++) await ben.run(`/note add name:Mara Thornwood text:Verse ${n}.`);
  expect((await ana.click(page, MOVE)).text).toContain('is full');
  expect((await ana.run('/note show name:Thornwood')).text).toContain('An old family.');
});

test('a player’s move shows nothing of a secret that the stub has gained, and the hosts keep it', async () => {
  const { host, ana, ben } = await withMara();
  const page = await ana.run('/note add name:Mara text:She owes us.');
  await host.run('/note add name:Mara secret:Zyx spies.');
  await ana.click(page, MOVE);
  expect(page.text).toMatch(/^Mara Thornwood.*She owes us\.$/s);
  expect((await host.run('/note show name:Mara (thing, hidden)')).text).toContain('Zyx spies.');
  expect(heardBy(ana) + heardBy(ben)).not.toMatch(/Zyx|Secret|hidden/);
});
