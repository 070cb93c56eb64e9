import type { Logger } from 'pino';
import { contents } from '../commands/index.ts';
import { Catalogue } from '../commands/shared/catalogue.ts';
import { type Faces, seededFaces } from '../src/dice/faces.ts';
import { connect } from '../src/discord/client.ts';
import { pruneReceipts, type World } from '../src/play/world.ts';
import { openStore } from '../src/store/store.ts';

const HOUR_MS = 60 * 60 * 1000;

export interface BotOptions {
  token: string;
  /** Unset means Discord. */
  apiUrl?: string;
  databasePath: string;
  log: Logger;
  dice?: (seed: string) => Faces;
  now?: () => number;
}

export interface Bot {
  applicationId: string;
  /** Resolves once every interaction received so far has been answered in full. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** The one bot: production, the practice table, scenario tests and benchmarks differ only in these options. */
export async function startBot({
  token,
  apiUrl,
  databasePath,
  log,
  dice = seededFaces,
  now = Date.now,
}: BotOptions): Promise<Bot> {
  const store = openStore(databasePath, (err) => log.error({ err }, 'The database cannot be written'));
  const world: World = { store, dice, now };
  const commands = new Catalogue(world, contents);
  try {
    const { applicationId, idle, close } = await connect({
      token,
      apiUrl,
      log,
      commands,
      definitions: commands.definitions,
    });
    const sweep = (): void =>
      void pruneReceipts(world).catch((err: unknown) => log.warn({ err }, 'Could not prune receipts'));
    const sweeper = setInterval(sweep, HOUR_MS);
    const stop = async (): Promise<void> => {
      clearInterval(sweeper);
      await close();
      store.close();
    };
    return { applicationId, idle, stop };
  } catch (error) {
    store.close();
    throw error;
  }
}
