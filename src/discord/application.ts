// What Discord says about the bot's own application, and what to do when it says no.
import {
  type APIApplication,
  type APIGatewayBotInfo,
  GatewayCloseCodes as Close,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  PermissionFlagsBits,
  REST,
  Routes,
} from 'discord.js';
import { Refusal } from '../refusal.ts';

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

const BAD_TOKEN =
  'Discord rejected the token: press Reset Token on the Bot page of the Developer Portal and put the new one in DISCORD_TOKEN.';
const BAD_SHARD = 'Discord rejected a shard: check SHARD_IDS and SHARD_COUNT.';
const TOO_FEW_SHARDS = 'Discord wants more shards: start again, with a higher SHARD_COUNT if that is set.';

/** Why Discord closed the gateway for good, as one sentence that says what to do. */
export function explainClose(code: number): string {
  if (code === Close.AuthenticationFailed) return BAD_TOKEN;
  if (code === Close.InvalidShard) return BAD_SHARD;
  if (code === Close.ShardingRequired) return TOO_FEW_SHARDS;
  return `Discord closed the connection for good (${code} ${Close[code]}): upgrade Chronicler.`;
}

/** Why the bot could not log in, likewise. */
export function explainLogin(error: unknown): Refusal {
  const reason = error instanceof Error ? error.message || error.name : String(error);
  const rejected =
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    /authentication failed/i.test(reason);
  if (rejected) return new Refusal(BAD_TOKEN);
  if (/invalid shard/i.test(reason)) return new Refusal(BAD_SHARD);
  if (/sharding is required/i.test(reason)) return new Refusal(TOO_FEW_SHARDS);
  if (/not enough sessions/i.test(reason)) return new Refusal(`Today’s logins are used up: wait. ${reason}.`);
  return new Refusal(
    `I could not connect to Discord (${reason}): check the network and DISCORD_API_URL, then start again.`,
  );
}

/** Asks over REST alone, so it spends none of the day's logins and does not disturb a running bot. */
export async function describeApplication(
  token: string,
  apiUrl: string | undefined,
): Promise<{ application: APIApplication; gateway: APIGatewayBotInfo }> {
  const rest = new REST({ ...(apiUrl && { api: apiUrl }), retries: 1 }).setToken(token);
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return { application, gateway: (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo };
  } catch (error) {
    throw explainLogin(error);
  }
}
