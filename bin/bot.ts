import type { Logger } from 'pino';
import { contents } from '../commands/index.ts';
import { Catalogue } from '../commands/shared/catalogue.ts';
import { welcome } from '../commands/welcome.ts';
import { type Faces, seededFaces } from '../src/dice/faces.ts';
import { connect } from '../src/discord/client.ts';
import { Caretaker } from '../src/play/record/caretaker.ts';
import type { World } from '../src/play/world.ts';
import { openStore } from '../src/store/store.ts';
import { Workers } from '../src/work/workers.ts';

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
  /** Resolves once every interaction received so far has been answered in full, and any tidying is done. */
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
  const workers = new Workers();
  const world: World = { store, dice, now, workers, tidy: () => caretaker.makeRounds() };
  const caretaker = new Caretaker(world, (err) => log.warn({ err }, 'Could not tidy up, and will try again'));
  const commands = new Catalogue(world, contents);
  const closeWorld = async (): Promise<void> => {
    await caretaker.stop();
    await workers.stop();
    store.close();
  };
  try {
    const { definitions } = commands;
    const connection = await connect({ token, apiUrl, log, commands, servers: caretaker, definitions, welcome });
    caretaker.makeRounds();
    const rounds = setInterval(() => caretaker.makeRounds(), HOUR_MS);
    const idle = async (): Promise<void> => {
      await connection.idle();
      await caretaker.idle();
    };
    const stop = async (): Promise<void> => {
      clearInterval(rounds);
      await connection.close();
      await closeWorld();
    };
    return { applicationId: connection.applicationId, idle, stop };
  } catch (error) {
    await closeWorld();
    throw error;
  }
}
