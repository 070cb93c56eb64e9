import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  REST,
  RESTEvents,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../message.ts';
import { Refusal, refuse } from '../refusal.ts';
import { explainClose, explainLogin } from './application.ts';
import { Categories } from './categories.ts';
import { Channels } from './door.ts';
import type { Pace } from './pace.ts';
import { type Commands, Router } from './router.ts';
import { type ServerNews, watchServers } from './servers.ts';
import type { Shards } from './shards.ts';
import { doorstepOf } from './welcome.ts';

export interface ConnectOptions {
  token: string;
  /** REST base; the gateway's address comes from it. Unset means Discord. */
  apiUrl?: string;
  /** Unset means all of them, as many as Discord recommends. */
  shards?: Shards;
  pace?: Pace;
  log: Logger;
  commands: Commands;
  servers: ServerNews;
  definitions: RESTPutAPIApplicationCommandsJSONBody;
  /** Posted once in a server that invites the bot. */
  welcome: Message;
}

export interface Presence {
  servers: number;
  shards: { id: number; connected: boolean }[];
}

export interface Connection {
  applicationId: string;
  /** Resolves, to what the operator should do, if Discord closes the gateway for good. */
  lost: Promise<string>;
  presence(): Presence;
  idle(): Promise<void>;
  /** Takes no more interactions, finishes those in flight, and disconnects. */
  close(): Promise<void>;
}

/** What Discord allows one token, however many processes share it. */
const REQUESTS_A_SECOND = 50;

function createClient(api: { api?: string }, shards: Shards | undefined): Client {
  const share = shards ? shards.ids.length / shards.count : 1;
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...api, globalRequestsPerSecond: Math.max(1, Math.floor(REQUESTS_A_SECOND * share)) },
    // ShardingManager would ask discord.com whatever the API's address; the client's own 'auto' does not.
    shards: shards?.ids ?? 'auto',
    // 'auto' ignores the count, but at its default of 1 discord.js reads SHARD_COUNT, and fails on an empty one.
    shardCount: shards?.count ?? 2,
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

/** discord.js waits out a 429 and retries a 5xx without a word. */
function logSetbacks(rest: REST, log: Logger): void {
  rest.on(RESTEvents.Response, ({ method, route }, { status }) => {
    if (status === 429) log.warn({ status, method, route }, 'Discord asked me to slow down');
    else if (status >= 500) log.warn({ status, method, route }, 'Discord failed a request');
  });
}

function logGateway(client: Client, log: Logger): void {
  client.on(Events.Error, (err) => log.error({ err }, 'discord.js failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ shard, reason: err.message }, 'The gateway failed'));
  client.on(Events.ShardReconnecting, (shard) => {
    if (client.isReady()) log.warn({ shard }, 'The gateway dropped; reconnecting');
  });
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway resumed'));
  client.on(Events.ShardReady, (shard) => log.info({ shard }, 'The gateway is connected'));
}

/** Logs in, registers the commands in one overwrite, and serves interactions until closed. */
export async function connect(options: ConnectOptions): Promise<Connection> {
  const { token, apiUrl, shards, pace, log, commands, servers, definitions, welcome } = options;
  const api = apiUrl ? { api: apiUrl } : {};
  const client = createClient(api, shards);
  const rest = new REST({ ...api, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  const channels = new Channels(client.rest, log);
  const router = new Router(commands, { rest, channels, log }, new Categories(client), pace);
  const receive = (packet: { t: string | null; d: APIInteraction }): void => {
    if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
    router.receive(packet.d);
    // Unnamed, it is passed over by discord.js, which would build objects from it that nothing here reads.
    packet.t = null;
  };
  client.on(Events.Raw, receive);
  watchServers(client, servers);
  // discord.js raises this for an invitation only, not on connecting or after an outage.
  client.on(Events.GuildCreate, (guild) => {
    const channelId = doorstepOf(guild);
    if (channelId) router.track(guild.id, channels.send(channelId, welcome));
  });
  logGateway(client, log);
  for (const sender of [rest, client.rest]) logSetbacks(sender, log);
  // After login a fatal close raises no error, and the process would sit there deaf.
  const lost = new Promise<string>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code))),
  );

  const close = async (): Promise<void> => {
    client.off(Events.Raw, receive);
    await router.idle();
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
    await client.destroy();
  };
  const presence = (): Presence => ({
    servers: client.guilds.cache.size,
    shards: client.ws.shards.map(({ id, status }) => ({ id, connected: status === Status.Ready })),
  });

  try {
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const outcome = await Promise.race([ready, lost]);
    if (typeof outcome === 'string') refuse(outcome);
    const applicationId = outcome.application.id;
    // Commands are global, so one process registers them for all.
    if (!shards || shards.ids.includes(0))
      await client.rest.put(Routes.applicationCommands(applicationId), { body: definitions });
    return { applicationId, lost, presence, idle: () => router.idle(), close };
  } catch (error) {
    await close();
    throw error instanceof Refusal ? error : explainLogin(error);
  }
}
