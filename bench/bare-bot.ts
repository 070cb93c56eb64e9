// The baseline: discord.js with its default caches, sending a fixed embed and storing nothing.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('The baseline runs only against the loopback: set DISCORD_API_URL.');

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api }, shards: 'auto' });
const embeds = [{ title: 'Yes, but… 13 vs 12', description: '**10→1**  ~~4~~   +2 = 13', color: 0x3ba55d }];
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) void interaction.reply({ embeds });
});
client.once(Events.ClientReady, () => console.log('The baseline is online.'));
await client.login(token);
