import {
  type APIInteraction,
  Client,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  PermissionFlagsBits,
  REST,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../message.ts';
import { Refusal } from '../refusal.ts';
import { Channels } from './door.ts';
import { type Commands, Router } from './router.ts';
import { type ServerNews, watchServers } from './servers.ts';
import { doorstepOf } from './welcome.ts';

export interface ConnectOptions {
  token: string;
  /** REST base; the gateway's address comes from it. Unset means Discord. */
  apiUrl?: string;
  log: Logger;
  commands: Commands;
  servers: ServerNews;
  definitions: RESTPutAPIApplicationCommandsJSONBody;
  /** Posted once in a server that invites the bot. */
  welcome: Message;
}

export interface Connection {
  client: Client;
  applicationId: string;
  idle(): Promise<void>;
  /** Takes no more interactions, finishes those in flight, and disconnects. */
  close(): Promise<void>;
}

/** Replies need no permission. These let the bot edit and repost its cards through their channel. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** Why the bot could not log in, as one sentence that says what to do. */
export function explainLogin(error: unknown): Refusal {
  const reason = error instanceof Error ? error.message || error.name : String(error);
  const rejected =
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    /authentication failed/i.test(reason);
  return new Refusal(
    rejected
      ? 'Discord rejected the token: press Reset Token on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN.'
      : `I could not connect to Discord (${reason}): check the network and DISCORD_API_URL, then start again.`,
  );
}

function createClient(rest: { api?: string }): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest,
    // Every interaction brings its own user, member and message, so none needs keeping.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
}

/** Logs in, registers the commands in one overwrite, and serves interactions until closed. */
export async function connect({
  token,
  apiUrl,
  log,
  commands,
  servers,
  definitions,
  welcome,
}: ConnectOptions): Promise<Connection> {
  const api = apiUrl ? { api: apiUrl } : {};
  const client = createClient(api);
  const rest = new REST({ ...api, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  const channels = new Channels(client.rest, log);
  const router = new Router(commands, { rest, channels, log }, (channelId) => {
    const channel = client.channels.cache.get(channelId);
    return channel && 'parentId' in channel ? channel.parentId : null;
  });
  const receive = (packet: APIInteraction): void => router.receive(packet);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  watchServers(client, servers);
  // discord.js raises this for an invitation only, not on connecting or after an outage.
  client.on(Events.GuildCreate, (guild) => {
    const channelId = doorstepOf(guild);
    if (channelId) router.track(guild.id, channels.send(channelId, welcome));
  });
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));

  const close = async (): Promise<void> => {
    client.ws.off(GatewayDispatchEvents.InteractionCreate, receive);
    await router.idle();
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
    await client.destroy();
  };

  try {
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const applicationId = (await ready).application.id;
    await client.rest.put(Routes.applicationCommands(applicationId), { body: definitions });
    return { client, applicationId, idle: () => router.idle(), close };
  } catch (error) {
    await close();
    throw explainLogin(error);
  }
}
