import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { openPractice, type PracticeOptions } from '../../src/practice/table/table.ts';
import { loadedDice } from './loaded-dice.ts';
import type { Bot, BotSettings } from './stage.ts';

type Options = Partial<Pick<PracticeOptions, 'starters' | 'port' | 'now'>> & { faces?: number[] };

/** A practice table in a temporary folder, with loaded dice. `troubles` lists its warnings and the bot's errors. */
export async function openThrowaway(start: (settings: BotSettings) => Promise<Bot>, options: Options = {}) {
  const { starters = [], port = 0, now = Date.now, faces = [] } = options;
  const folder = mkdtempSync(join(tmpdir(), 'chronicler-'));
  const { queue, roll, mistakes: troubles } = loadedDice(faces);
  const warn = (line: string): void => void troubles.push(line);
  const log = pino({ level: 'error' }, { write: warn });
  let bot: Bot;
  const startBot: PracticeOptions['startBot'] = async (settings) => {
    bot = await start({ ...settings, log, now, dice: () => roll });
    return bot;
  };
  const open = (at: number) => openPractice({ folder, port: at, starters, now, warn, startBot });
  let practice = await open(port);
  return {
    url: practice.url,
    folder,
    troubles,
    faces: (...more: number[]): void => void queue.push(...more),
    idle: (): Promise<void> => bot.idle(),
    /** Stops everything, and starts it again at the same address. */
    async restart(meanwhile?: () => unknown): Promise<void> {
      await practice.stop();
      await meanwhile?.();
      practice = await open(Number(new URL(practice.url).port));
    },
    async close(): Promise<void> {
      await practice.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Throwaway = Awaited<ReturnType<typeof openThrowaway>>;
