// The worker thread's whole program: it fulfils one order at a time.
import { parentPort } from 'node:worker_threads';
import { Refusal } from '../refusal.ts';
import type { Job, Order, Outcome } from './job.ts';

async function fulfil({ module, name, input }: Order): Promise<Outcome> {
  try {
    const job: Job<unknown, unknown> | undefined = (await import(module))[name];
    if (!job) throw new Error(`${module} exports no job called ${name}`);
    return { output: await job.run(input) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.message, details: error.details } : { error };
  }
}

parentPort?.on('message', async (order: Order) => parentPort?.postMessage(await fulfil(order)));
