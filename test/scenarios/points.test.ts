import { expect, test } from 'vitest';
import { seatTable } from '../support/table.ts';

test('a host awards points to a player, who joins the party with 3', async () => {
  const { host, ana } = await seatTable();
  const reply = await host.run('/gh award amount:2 player:@ana reason:a fine speech');
  expect(reply.private).toBe(false);
  expect(reply.text).toContain('Host awarded 2 points to Ana (a fine speech). Ana has 5.');
  expect(await ana.points()).toBe(5);
});

test('pools stop at 6 and at 0, and the reply says what did not fit', async () => {
  const { host, ana } = await seatTable();
  expect((await host.run('/gh award amount:5 player:@ana')).text).toContain('Ana has 6 (2 did not fit');
  expect((await host.run('/gh award amount:-9 player:@ana')).text).toContain('Ana has 0 (3 could not be taken)');
  expect(await ana.points()).toBe(0);
});

test('an award without a player goes to everyone who has played, but not to the host', async () => {
  const { host, ana, ben, cy } = await seatTable();
  expect((await host.run('/gh award amount:1')).text).toContain('Nobody is in the party');
  for (const seat of [host, ana, ben]) await seat.run('/roll d6');
  await host.run('/gh award amount:1');
  expect([await ana.points(), await ben.points(), await cy.points(), await host.points()]).toEqual([4, 4, 3, 3]);
});

test('a gift moves only what fits, and needs points to give', async () => {
  const { host, ana, ben } = await seatTable();
  await host.run('/gh award amount:2 player:@ben');
  expect((await ana.run('/points give player:@ben amount:3')).text).toContain('2 did not fit and stayed with Ana');
  expect((await ana.run('/points give player:@ben amount:1')).text).toContain('Ben has no room');
  expect((await ana.run('/points give player:@cy amount:3')).text).toContain('You have 2 points');
  expect((await ana.run('/points give player:@ana amount:1')).private).toBe(true);
  expect([await ana.points(), await ben.points()]).toEqual([2, 6]);
});

test('while nobody hosts, a refusal offers the seat, and taking it is announced', async () => {
  const { host, ana, ben } = await seatTable();
  const [refusal, second] = [
    await ana.run('/gh award amount:1 player:@cy'),
    await ben.run('/gh award amount:1 player:@cy'),
  ];
  expect(refusal.private).toBe(true);
  const announcement = await ana.click(refusal, 'Become the Game Host');
  expect(announcement.private).toBe(false);
  expect(announcement.text).toContain('Ana is now a Game Host');
  expect((await ben.click(second, 'Become the Game Host')).text).toContain('That seat has been taken');
  expect((await ana.run('/gh award amount:1 player:@cy')).text).toContain('Cy has 4');
  expect((await host.run('/gh award amount:1 player:@cy')).text).toContain('Ask Ana');
});

test('whoever first acts as host is named one', async () => {
  const { host, ana } = await seatTable();
  expect((await host.run('/gh award amount:1 player:@ana')).text).toContain('Host is now a Game Host');
  const refusal = await ana.run('/gh award amount:1');
  expect(refusal.text).toBe('Only the Game Host can award points. Ask Host.');
  expect(refusal.buttons).toEqual([]);
});

test('points survive a restart, and no server sees another’s', async () => {
  const { host, ana, ...table } = await seatTable();
  const elsewhere = await table.addServer();
  await host.run('/gh award amount:2 player:@ana');
  await table.restart();
  expect([await ana.points(), await elsewhere.ana.points()]).toEqual([5, 3]);
});

test('a button does nothing on another server', async () => {
  const { ana, ...table } = await seatTable();
  const elsewhere = await table.addServer();
  const ours = await ana.run('/roll 2K1');
  const theirs = await elsewhere.ana.run('/roll 2K1');
  theirs.buttonControls[0].custom_id = ours.buttonControls[0].custom_id;
  expect((await elsewhere.ben.click(theirs, '+1 die (2 points)')).text).toContain('not on this server');
  expect(ours.text).not.toContain('3K1');
});
