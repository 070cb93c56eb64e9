import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, type Interaction, Routes } from 'discord.js';
import type { Bot, BotSettings } from './stage.ts';

/** A discord.js bot of a test's own: it registers `commands`, and hands each interaction to `handle`. */
export function smallBot(commands: object[], handle: (interaction: Interaction) => unknown) {
  return async ({ token, apiUrl }: Pick<BotSettings, 'token' | 'apiUrl'>): Promise<Bot & { client: Client }> => {
    const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, shards: 'auto' });
    const work: Promise<unknown>[] = [];
    client.on(Events.InteractionCreate, (interaction) => {
      // A rejected request is in the loopback's list of refusals, which is where tests look for it.
      work.push(Promise.resolve(handle(interaction)).catch((error) => error.status ?? Promise.reject(error)));
    });
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await client.rest.put(Routes.applicationCommands(ready.application.id), { body: commands });
    return { client, stop: () => client.destroy(), idle: async () => void (await Promise.all(work)) };
  };
}
