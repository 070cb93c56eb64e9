import { refuse } from '../../src/refusal.ts';
import { readEnvironment } from '../environment.ts';
import { readArguments } from './arguments.ts';

const USAGE = 'Usage: chronicler health\nAsks the running bot at HEALTH_PORT. Exit status: 0 healthy, 1 not.';

export async function run(args: string[]): Promise<number> {
  if (!readArguments(args, [], USAGE)) return 0;
  const port = readEnvironment().HEALTH_PORT ?? refuse('Set HEALTH_PORT, for the bot and for this command alike.');
  try {
    const response = await fetch(`http://127.0.0.1:${port}/health`, { signal: AbortSignal.timeout(8000) });
    console.log((await response.text()).trim());
    return response.ok ? 0 : 1;
  } catch {
    console.error(`No bot answers on port ${port}.`);
    return 1;
  }
}
