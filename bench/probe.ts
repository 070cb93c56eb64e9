// Loaded into each process under test, to say what it has used.
import { Session } from 'node:inspector/promises';
import { isMainThread } from 'node:worker_threads';
import { sharesOf } from './profile.ts';

export type Question = 'usage' | 'collect' | 'start profile' | 'end profile';

export interface Usage {
  cpuMs: number;
  heap: number;
  rss: number;
  peak: number;
  profile: [where: string, share: number][];
}

const session = new Session();

async function answer(question: Question): Promise<Usage> {
  if (question === 'collect') globalThis.gc?.();
  if (question === 'start profile') {
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  }
  const profile = question === 'end profile' ? sharesOf((await session.post('Profiler.stop')).profile) : [];
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const { heapUsed: heap, rss } = process.memoryUsage();
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, heap, rss, peak: maxRSS * 1024, profile };
}

if (isMainThread) {
  process.on('message', async (question: Question) => process.send?.(await answer(question)));
  process.on('disconnect', () => process.exit());
  process.channel?.unref();
}
