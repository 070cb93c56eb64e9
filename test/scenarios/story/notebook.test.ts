import { expect, test } from 'vitest';
import { undoEntry } from '../both-games.ts';
import { runSql } from '../record/support.ts';
import { vale } from './vale.ts';

/** All that a player can get at without being told. */
async function seenBy(seat, ...searches: string[]) {
  const lines = ['/note list', '/campaign log', '/undo', ...searches.map((word) => `/note list search:${word}`)];
  const texts = [...seat.inbox.map(({ text, header }) => text + JSON.stringify(header))];
  for (const line of lines) texts.push((await seat.run(line)).text.replace(/^.*\n/, ''));
  return [...texts, ...(await seat.suggest('/note show name:')), ...(await seat.suggest('/note add name:'))].join('\n');
}

test.each(['chronicles', 'retrofantasy'])(
  'in %s an entry gathers its passages, its links and where it last appeared',
  async (game) => {
    const { ana, ben } = await vale(game);
    await ana.submit(await ana.run('/note add name:Old Mill'), {
      Kind: ['Place'],
      'What do you know?': 'Its wheel turns at **night**.',
    });
    await ben.run('/note add name:old mill text:Odo lives there.');
    await ben.run('/note add name:Odo kind:person text:A recluse.');
    await ben.run('/note add name:Flour kind:clue text:Tracks lead to the Old Mill.');
    await ana.run('/roll 1d20 # sneak into the old mill');
    const page = await ana.run('/note show old');
    expect(page.text).toMatch(
      /Old Mill.*Place.*turns at \*\*night\*\*.*Odo lives there.*See also\s+Odo, Flour.*Last appeared.*sneak into/s,
    );
    expect(page.options).not.toContain('Delete it');
    await ana.submit(await ana.choose(page, 'Reword…'), { Text: 'Its wheel is still.' });
    expect(page.text).toMatch(/wheel is still.*Odo lives/s);
    expect((await ana.run('/campaign facts')).text).not.toContain('wheel');
  },
);

test('a hidden entry and a secret show in no search, list, link, log or header until they are revealed', async () => {
  const { host, ana } = await vale();
  await host.run('/note add name:Baron kind:person text:Rules the vale. secret:He serves the Zyxcult.');
  await host.run('/note add name:Zyxcult kind:faction text:The Baron funds their qwerites. hidden:true');
  await ana.run('/note show Baron');
  expect(await seenBy(ana, 'serves', 'qwerites')).not.toMatch(/Zyxcult|serves|qwerites/);
  expect((await ana.run('/note show Zyxcult')).text).toContain('no entry called');

  const page = await host.run('/note show Baron');
  await host.click(page, 'Post for everyone');
  expect(ana.inbox.at(-1).text).toContain('Rules the vale');
  expect(ana.inbox.at(-1).text).not.toMatch(/Zyxcult|serves/);
  await host.submit(await host.click(page, 'Reveal…'), { 'To whom': ['The whole table'] });
  expect(ana.inbox.at(-1).text).toContain('revealed a secret of Baron: He serves the Zyxcult.');
  expect((await ana.run('/note show Baron')).text).not.toContain('See also');
  await host.click(await host.run('/undo'), /^Undo/);
  expect((await ana.run('/note show Baron')).text).not.toContain('serves');
});

test('a secret told to one player is theirs alone, and later secrets are not', async () => {
  const { host, ana, ben } = await vale();
  const page = await host.run('/note add name:Vault text:Under the chapel. secret:The key is a song. hidden:true');
  const notice = await host.submit(await host.click(page, 'Reveal…'), {
    What: ['The key is a song.'],
    'To whom': ['Only Ana'],
  });
  await host.run('/note add name:Vault secret:It is trapped.');
  const read = await ana.click(notice, 'Read it');
  expect(read.text).toMatch(/Under the chapel.*Told to you.*a song/s);
  expect(read.text).not.toContain('trapped');
  expect((await ben.click(notice, 'Read it')).text).toContain('someone else');
  await ana.run('/note add name:Vault text:I hummed at the door.');
  expect(await seenBy(ben, 'chapel')).not.toMatch(/Vault|chapel|song|hummed/);
  expect((await host.run('/campaign log')).text).toContain('told Ana a secret of Vault');
});

test('a player’s entry with a hidden one’s name gives nothing away, and the two join when it is revealed', async () => {
  const { host, ana } = await vale();
  const hidden = await host.run('/note add name:Lurker kind:person text:A shapeshifter. hidden:true');
  expect((await ana.run('/note add name:Lurker text:Something follows us.')).text).not.toContain('shapeshifter');
  await host.submit(await host.click(hidden, 'Reveal…'), { 'To whom': ['The whole table'] });
  expect((await ana.run('/note show Lurker')).text).toMatch(/shapeshifter.*follows us/s);
});

test('what players wrote of a hidden entry’s namesake stays in the story when the two join', async () => {
  const { host, ana, ben } = await vale();
  await host.run('/session start');
  const hidden = await host.run('/note add name:Lurker kind:person text:A shapeshifter. hidden:true');
  await ana.run('/note add name:Lurker text:Something follows us.');
  await host.submit(await host.click(hidden, 'Reveal…'), { 'To whom': ['The whole table'] });
  expect((await ben.run('/campaign log')).text).toContain('Something follows us.');
  expect((await ben.run('/session recap number:1')).text).toMatch(/Revealed.*shapeshifter.*Noted.*follows us/s);
  await host.click(await host.run('/undo'), /^Undo/);
  expect((await ben.run('/campaign log')).text).not.toContain('shapeshifter');
  expect((await ben.run('/note list')).text).toBe('Notebook\nLurker · Thing\nSomething follows us.');
});

test('an NPC and its entry are one thing, whichever came first', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Ferryman');
  await ana.run('/note add name:Ferryman text:Takes no coin.');
  await host.run('/note add name:Wraith kind:person text:Haunts the ford. hidden:true');
  await host.run('/gh npc name:Wraith');
  expect(await host.suggest('/note show name:')).toEqual(['Wraith (person, hidden)', 'Ferryman (person)']);
  expect((await ana.suggest('/sheet character:')).join()).not.toContain('Wraith');
  await host.run('/gh npc name:Wraith hidden:false');
  await host.choose(await host.run('/note show Ferryman'), 'Hide it from the table');
  expect(await ana.suggest('/note show name:')).toEqual(['Wraith (person)']);
  expect((await ana.suggest('/sheet character:')).join()).not.toContain('Ferryman');
});

test('a thread’s clock moves once for a doubled tap, says when it is full, and the thread closes', async () => {
  const { ana, last } = await vale();
  const page = await ana.run('/note add name:The flood kind:thread text:The river rises.');
  await ana.submit(await ana.choose(page, 'Give it a clock…'), { 'Steps until it comes to a head': 2 });
  await Promise.all([ana.click(page, 'Advance the clock'), ana.click(page, 'Advance the clock')]);
  expect(page.text).toContain('Clock: 1 of 2');
  await ana.click(page, 'Advance the clock');
  expect(last.text).toContain('is full');
  await ana.click(page, 'Close the thread');
  expect((await ana.run('/note list kind:thread')).text).toContain('Thread · closed');
});

test('the notebook survives an export, and erasing a writer takes only their words', async () => {
  const { host, ana, ben, addChannel } = await vale();
  await ben.run('/note add name:Harbour kind:place text:Smells of tar.');
  await ana.run('/note add name:Harbour text:Zorblat sleeps here.');
  const channel = addChannel('elsewhere');
  await host.in(channel).run('/campaign import', (await host.run('/campaign export')).files[0]);
  await ana.run('/privacy action:erase confirm:true');
  const { text } = await ben.in(channel).run('/note show Harbour');
  expect(text).toContain('Smells of tar');
  expect(text).not.toContain('Zorblat');
});

test('hiding an entry takes what was logged of it out of the players’ log, until it is revealed', async () => {
  const { host, ana } = await vale();
  const page = await host.run('/note add name:Zyxcult kind:person text:They meet below.');
  await host.run('/say text:Come below. as:Zyxcult');
  await host.choose(page, 'Hide it from the table');
  expect((await ana.run('/campaign log')).text).not.toMatch(/Zyxcult|below/);
  await host.submit(await host.click(page, 'Reveal…'), { 'To whom': ['The whole table'] });
  expect((await ana.run('/campaign log')).text).toContain('added the person Zyxcult');
});

test('a player who deletes their entry cannot tell that it had a secret, and the host keeps it', async () => {
  const { host, ana, ben } = await vale();
  const page = await ana.run('/note add name:Well text:Dry.');
  await host.run('/note add name:Well secret:A stair leads down.');
  expect((await ana.choose(page, 'Delete it')).text).toBe('Ana deleted the entry Well.');
  expect((await ben.run('/campaign log')).text).toContain('Ana deleted the entry Well.');
  expect((await host.run('/note show Well')).text).toContain('A stair leads down');
});

test('a secret that is sent twice is kept once, and a player cannot refile another’s entry', async () => {
  const { host, ana } = await vale();
  await host.run('/note add name:Well kind:place text:Dry. secret:Deep.');
  expect((await host.run('/note add name:Well secret:Deep.')).text).toContain('says that already');
  expect((await ana.run('/note add name:Well kind:clue text:Echoes.')).text).toMatch(/Place.*Echoes/s);
});

test.each(['Hide it from the table', 'Delete it'])(
  'undoing “%s” is refused once another entry has taken the name',
  async (act) => {
    const { host, ana, ben } = await vale();
    await ana.run('/note add name:Mill kind:place text:It turns.');
    await host.choose(await host.run('/note show Mill'), act);
    const newer = await ben.run('/note add name:mill kind:place text:It burned.');
    expect((await undoEntry(host, /^Host (hid|deleted)/)).text).toContain('another entry called Mill');
    await ben.choose(newer, 'Delete it');
    await undoEntry(host, /^Host (hid|deleted)/);
    expect((await ben.run('/note show Mill')).text).toContain('It turns.');
  },
);

test('an entry outlives an NPC whose making is undone', async () => {
  const { host } = await vale();
  await host.run('/note add name:Odo kind:person text:A recluse.');
  await host.run('/gh npc name:Odo');
  await host.click(await host.run('/undo'), /^Undo/);
  expect((await host.run('/sheet character:Odo')).text).toContain('no character');
  const page = await host.run('/note show Odo');
  await host.submit(await host.choose(page, 'Rename it, or change its kind…'), { Name: 'Old Odo' });
  expect(page.text).toMatch(/Old Odo.*recluse/s);
});

test('a message’s menu copies its words, without marks or ids, and they are erased with whoever wrote them', async () => {
  const { ana, ben, cy } = await vale();
  const opened = await ben.menu(cy.say(`> The **ferry** owes <@${ana.id}>\n2*3*4 coins`), 'Add to notebook');
  expect(opened.modal.values['What do you know?']).toBe('The ferry owes @Ana\n2*3*4 coins');
  await ben.submit(opened, { Name: 'Ferry' });
  await ben.submit(await ben.menu(await ana.run('/say text:It sails at *dusk*.'), 'Add to notebook'), {
    Name: 'ferry',
  });
  expect((await ben.run('/note show Ferry')).text).toMatch(/owes @Ana.*sails at \*dusk\*/s);
  await ben.submit(await ben.menu(cy.say('Hi.'), 'Add to notebook'), {
    Name: 'Ferry',
    'What do you know?': 'Hi. A spy?',
  });
  await cy.run('/privacy action:erase confirm:true');
  expect((await ben.run('/note show Ferry')).text).toMatch(/\[erased\].*sails.*A spy/s);
  await ana.run('/privacy action:erase confirm:true');
  expect((await ben.run('/note show Ferry')).text).not.toContain('sails');
});

test('every passage of a full entry can be reworded', async () => {
  const { host } = await vale();
  for (let n = 1; n <= 24; n++) await host.run(`/note add name:Saga text:Verse ${n}.`);
  expect((await host.run('/note add name:Saga text:One more.')).text).toContain('Saga is full');
  const page = await host.run('/note show Saga');
  expect(page.options.filter((label) => label === 'Reword…')).toHaveLength(24);
  expect((await host.choose(page, 'Reword an older passage…', 'Reword…')).modal.values.Text).toBe('Verse 2.');
});

test('a notebook past its size refuses more text and gives it back, until there is room', async () => {
  const { host, ana, databasePath } = await vale();
  await ana.run('/note add name:Mill text:It turns.');
  await ana.run('/note add name:Annals text:Long.');
  const long = `json_set(data, '$.text[0].said', replace(hex(zeroblob(${2 ** 19})), '00', '................'))`;
  runSql(databasePath, `UPDATE definitions SET data = ${long} WHERE name = 'Annals'`);
  for (const name of ['Mill', 'Ferry'])
    expect((await ana.run(`/note add name:${name} text:It creaks all through the night.`)).text).toMatch(
      /8 MB of text.*It creaks all/s,
    );
  runSql(databasePath, `UPDATE definitions SET data = json_set(data, '$.text[0].said', 'Long.') WHERE name = 'Annals'`);
  expect((await host.run('/note add name:Mill text:It creaks.')).text).toMatch(/It turns.*It creaks/s);
});

test('an NPC who is revealed with /gh npc joins the entry that players began meanwhile', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Odo hidden:true');
  await host.run('/note add name:Odo text:A recluse.');
  await ana.run('/note add name:Odo kind:person text:A name on a letter.');
  await host.run('/gh npc name:Odo hidden:false');
  expect(await ana.suggest('/note show name:Odo')).toEqual(['Odo (person)']);
  expect((await ana.run('/note show name:Odo')).text).toMatch(/A recluse\..*A name on a letter\./s);
});

test('a post that is copied into another campaign’s notebook is erased with its author', async () => {
  const { host, ana, ben } = await vale();
  const post = await ana.run('/say text:Zorblat sent me.');
  await host.run('/campaign create name:Moor game:chronicles');
  await ben.submit(await ben.menu(post, 'Add to notebook'), { Name: 'Rumour' });
  expect((await ben.run('/note show Rumour')).text).toContain('Zorblat');
  await ana.run('/privacy action:erase confirm:true');
  expect((await host.run('/campaign export')).files[0].text).not.toContain('Zorblat');
});

test.each(['chronicles', 'retrofantasy'])('in %s a hidden person joins a fight hidden, as one entry', async (game) => {
  const { host, ana } = await vale(game);
  await host.run('/note add name:Zed kind:person text:A spy. hidden:true');
  await host.run('/fight start');
  await host.run('/fight add name:Zed');
  expect(await seenBy(ana)).not.toContain('Zed');
  expect(await host.suggest('/note show name:Zed')).toEqual(['Zed (person, hidden)']);
});

test('an NPC whom the table knows is not hidden by a hidden namesake in the notebook', async () => {
  const { host, ana } = await vale();
  await host.run('/note add name:Zed kind:person text:A spy. hidden:true');
  await host.run('/gh npc name:Zed hidden:false');
  await host.run('/gh npc name:Zed');
  await host.run('/fight start');
  await host.run('/fight add name:Zed');
  expect(await ana.suggest('/sheet character:Zed')).toEqual(['Zed (NPC)']);
  expect(await seenBy(ana)).not.toContain('A spy');
});

test('an NPC who is picked from the list and revealed joins its namesake too', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Odo hidden:true');
  await ana.run('/note add name:Odo kind:person text:A name on a letter.');
  await host.run('/gh npc name:Odo (NPC) hidden:false');
  expect(await ana.suggest('/note show name:Odo')).toEqual(['Odo (person)']);
});

test('a player who undoes their writing cannot tell that the entry has a secret, and the host keeps it', async () => {
  const { host, ana, ben } = await vale();
  await ana.run('/note add name:Well text:Dry.');
  await ana.run('/note add name:Well text:Mossy.');
  const offer = await ana.run('/undo');
  await host.run('/note add name:Well secret:A stair leads down.');
  expect((await ana.click(offer, 'Undo')).text).toBe('Ana undid: Ana added to Well.');
  expect((await host.run('/note show Well')).text).toMatch(/Dry\.(?!.*Mossy).*A stair leads down/s);

  await ana.click(await ana.run('/undo'), 'Undo');
  expect(ben.inbox.at(-1).text).toBe('Ana undid: Ana added Well to the notebook.');
  expect(await ana.suggest('/note show name:')).toEqual([]);
  expect(await seenBy(ana)).not.toMatch(/stair|secret/);
  expect(await host.suggest('/note show name:')).toEqual(['Well (thing, hidden)']);
  expect((await host.run('/note show Well')).text).toContain('A stair leads down');
});

test('a secret of an NPC outlasts the undoing of what a player wrote first, and can still be undone', async () => {
  const { host, ana } = await vale();
  await host.run('/gh npc name:Odo');
  await ana.run('/note add name:Odo text:A recluse.');
  await host.run('/note add name:Odo secret:A spy.');
  await ana.click(await ana.run('/undo'), 'Undo');
  expect(await host.suggest('/note show name:')).toEqual(['Odo (person)']);
  expect((await host.run('/note show Odo')).text).toMatch(/^(?!.*recluse).*A spy/s);
  await undoEntry(host, /wrote a secret/);
  expect((await host.run('/note show Odo')).text).not.toContain('A spy');
});

test('the notice of a telling is struck once all that it told is undone', async () => {
  const { host, ana } = await vale();
  const page = await host.run('/note add name:Vault text:Under the chapel. secret:The key is a song. hidden:true');
  const notice = await host.submit(await host.click(page, 'Reveal…'), {
    What: ['The key is a song.'],
    'To whom': ['Only Ana'],
  });
  await host.click(await host.run('/undo'), /^Undo/);
  expect((await ana.click(notice, 'Read it')).text).toMatch(/^(?!.*song).*Under the chapel/s);
  await host.click(await host.run('/undo'), /^Undo/);
  expect(notice.raw.content).toBe('~~**Ana** learned something that the others did not.~~ Undone.');
  expect(notice.buttons).toEqual([]);
});

test('of two entries that nothing tells apart, the name shows the one that it adds to', async () => {
  const { host, ana } = await vale();
  await host.run('/fight start');
  await host.run('/fight add name:Goblin count:2');
  await ana.run('/note add name:Goblin 1 text:Has a limp.');
  await host.run('/fight end');
  await host.run('/fight start');
  await host.run('/fight add name:Goblin count:2');
  await ana.run('/note add name:Goblin 1 text:Still limps.');
  expect((await ana.run('/note show Goblin 1')).text).toMatch(/Has a limp.*Still limps/s);
});

test('a whole word of a name beats the start of a longer one, and several are asked between', async () => {
  const { ana } = await vale();
  for (const name of ['Millbrook', 'The Old Mill', 'Jack’s debt', 'One-Eyed Jack'])
    await ana.run(`/note add name:${name} kind:place text:Known.`);
  const shown = async (name: string) => (await ana.run(`/note show name:${name}`)).text;
  expect(await shown('mill')).toMatch(/^The Old Mill\n/);
  expect(await shown('millb')).toMatch(/^Millbrook\n/);
  expect(await shown('Jack')).toMatch(/^One-Eyed Jack\n/);
  await ana.run('/note add name:Mill Lane kind:clue text:Muddy.');
  expect(await shown('mill')).toContain('could be The Old Mill (place) or Mill Lane (clue).');
  await ana.run('/note add name:The Mill text:Another.');
  expect(await shown('mill')).toMatch(/^The Mill\n/);
  expect(await shown('Zyxqwe')).toContain('Try Millbrook (place), The Old Mill (place),');
});
