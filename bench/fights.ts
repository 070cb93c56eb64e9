// Large fights: set up through the bot, and then played straight into its database.
import { cardRegistry } from '../commands/cards.ts';
import { presenterOf } from '../src/app/presenter.ts';
import { GAMES } from '../src/games/index.ts';
import { campaignFor } from '../src/play/campaign/lookup.ts';
import type { Campaign, CardRow } from '../src/play/core/campaign.ts';
import { dispatch } from '../src/play/core/cards/dispatch.ts';
import { askerAt, servicesOf } from '../src/play/core/services.ts';
import { anyFightSchema } from '../src/play/fights/state.ts';
import { indexWhatWasWritten } from '../src/play/story/notebook/search-index.ts';
import { withStore } from '../src/store/store.ts';
import { expectAnswer, type Rig, type Server } from './rig.ts';

export const NPC_NUMBERS = { chronicles: 'difficulty:7', retrofantasy: 'ip:40 skill:9' };
export type GameId = keyof typeof NPC_NUMBERS;
export const GAME_IDS = Object.keys(NPC_NUMBERS) as GameId[];

/** A new campaign, with one hero and as many NPCs as make up the number. */
export async function startFight(rig: Rig, server: Server, game: GameId, fighters: number): Promise<void> {
  const host = rig.app(0, server);
  await expectAnswer(host.run(`/campaign create name:Saga game:${game}`), /Saga|Rolls/);
  await expectAnswer(rig.app(1, server).run('/character quick name:Kurg'), /Kurg/);
  await expectAnswer(host.run('/fight start'), /round 1/i);
  for (const [index, name] of ['Goblin', 'Wolf'].entries()) {
    const count = Math.floor((fighters - index) / 2);
    await rig.expectInChannel(
      host.run(`/fight add name:${name} count:${count} ${NPC_NUMBERS[game]}`),
      /join|enter|added/i,
    );
  }
}

/** Runs `work` as that server's host, in one transaction for each of `times`, a hundred to a commit. */
export function asHost(
  rig: Rig,
  { guild, channel, people }: Server,
  times: number,
  work: (campaign: Campaign, index: number) => void,
): Promise<void> {
  return withStore(rig.path, async (store) => {
    const [services, asker] = [servicesOf(store, GAMES), askerAt(guild.id, people[0], [channel.id])];
    for (let done = 0; done < times; done += 100) {
      await store.commit.run(() => {
        for (let index = done; index < Math.min(times, done + 100); index++) {
          const campaign = campaignFor(services, asker);
          work(campaign, index);
          indexWhatWasWritten(campaign);
        }
      });
    }
  });
}

export function trackerOf(campaign: Campaign): CardRow {
  const tracker = campaign.store.find.openCards(campaign.id).find(({ kind }) => kind === campaign.game.fightKind);
  if (!tracker) throw new Error('There is no fight.');
  return tracker;
}

/** Presses End turn, or Next round where a round waits for it. Says which. */
export function advance(campaign: Campaign): 'pass' | 'round' {
  const tracker = trackerOf(campaign);
  const { turnId, round } = anyFightSchema.parse(tracker.state);
  const action = turnId === null ? 'round' : 'pass';
  const input = { arg: turnId === null ? `${round}` : `${round}.${turnId}`, values: [], fields: {} };
  const { kind } = presenterOf(cardRegistry, tracker);
  const refusal = dispatch(campaign, kind, tracker, { action, revision: tracker.revision, input, looking: false });
  if (refusal) throw new Error(refusal);
  return action;
}
