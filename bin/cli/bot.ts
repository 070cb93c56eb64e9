import { pino } from 'pino';
import { inviteLink } from '../../src/discord/client.ts';
import { refuse } from '../../src/refusal.ts';
import { startBot } from '../bot.ts';
import { readEnvironment } from '../environment.ts';

export async function run(args: string[]): Promise<number> {
  if (args.length > 0) refuse('chronicler bot takes no arguments: its settings are in .env.');
  const environment = readEnvironment();
  const token =
    environment.DISCORD_TOKEN ??
    refuse('There is no token: put your bot’s token in DISCORD_TOKEN, in .env or the environment.');
  const log = pino({ level: environment.LOG_LEVEL });
  const bot = await startBot({
    token,
    apiUrl: environment.DISCORD_API_URL,
    databasePath: environment.DATABASE_PATH,
    log,
  });
  const stopping = new Promise((resolve) => {
    process.once('SIGINT', resolve);
    process.once('SIGTERM', resolve);
  });
  console.log(`Chronicler is online. Invite it to a server:\n${inviteLink(bot.applicationId)}`);
  await stopping;
  await bot.stop();
  return 0;
}
