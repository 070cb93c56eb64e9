import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cardRegistry } from '../../commands/cards.ts';
import { presenterOf } from '../../src/app/presenter.ts';
import { GAMES } from '../../src/games/index.ts';
import { packagePath, VERSION } from '../../src/package.ts';
import { Campaign } from '../../src/play/core/campaign.ts';
import { askerAt, servicesOf } from '../../src/play/core/services.ts';
import { verifyFile } from '../../src/play/history/verify.ts';
import { withStore } from '../../src/store/store.ts';
import { expectSoundIndex } from '../support/search-index.ts';
import { type Seat, seatTable } from '../support/table.ts';

const releases = readdirSync(packagePath('test/fixtures'));

/** Draws every card as its host would see it, and gives the kinds that there were. */
function drawEveryCard(path: string, { person }: Seat): Promise<Set<string>> {
  return withStore(path, async (store) => {
    const kinds = new Set<string>();
    for (const row of store.upkeep.allCampaigns()) {
      const campaign = new Campaign(servicesOf(store, GAMES), row, askerAt(row.guildId, person));
      for (const card of campaign.list('cards')) {
        const { content, embeds } = presenterOf(cardRegistry, card).drawSecret(campaign, card);
        expect(content || embeds?.length, `${card.kind} ${card.id}`).toBeTruthy();
        kinds.add(card.kind);
      }
    }
    return kinds;
  });
}

async function expectPlayable(host: Seat) {
  expect((await host.run('/campaign log')).text).toContain('rolled 2d6');
  expect((await host.run('/sheet character:Kurg')).text).toContain('Kurg');
  expect((await host.run('/session verify number:1')).text).toContain('is verified');
  expect((await host.click(await host.run('/undo'), /^Undo/)).text).toContain('undid');
}

test('this release has its fixtures: run "npm run fixtures" after raising the version', () => {
  expect(releases).toContain(VERSION);
});

describe.each(releases)('what release %s left', (release) => {
  const fixture = (name: string) => readFileSync(packagePath('test/fixtures', release, name));

  test('its database opens, every card draws, and play goes on', async () => {
    const { host, databasePath, addChannel, allowRefusals } = await seatTable({
      before: (table) => writeFileSync(table.databasePath, gunzipSync(fixture('database.sqlite.gz'))),
    });
    // This Discord never had the old cards' messages.
    allowRefusals(10008);
    expect((await drawEveryCard(databasePath, host)).size).toBeGreaterThanOrEqual(26);
    // A change to how words or names are folded needs a migration that has every row indexed again.
    await expectSoundIndex(databasePath);
    // Made in the same order as then, the channels get the same ids.
    for (const { id: game } of GAMES) await expectPlayable(host.in(addChannel(game)));
  });

  test.each(GAMES.map(({ id }) => id))('its %s export verifies and imports', async (game) => {
    const { host, databasePath } = await seatTable();
    const file = { name: `${game}.json.gz`, data: fixture(`${game}.json.gz`) };
    expect((await verifyFile(file.data))[0]).toMatchObject({ sound: true });
    expect((await host.run('/campaign import', file)).text).toMatch(/imported/i);
    expect((await drawEveryCard(databasePath, host)).size).toBeGreaterThan(7);
    await expectPlayable(host);
  });
});
