import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { VERSION } from '../src/package.ts';
import { refuse } from '../src/refusal.ts';
import { codeOf } from '../src/store/faults.ts';
import type { Bot } from './bot.ts';

const PROBE_WITHIN_MS = 3000;

async function healthOf(bot: Bot | undefined): Promise<{ status: string } & Record<string, unknown>> {
  const about = { version: VERSION, uptime: Math.round(process.uptime()) };
  if (!bot) return { status: 'starting', ...about };
  const written = bot.probe().then(
    () => 'ok',
    () => 'unwritable',
  );
  const database = await Promise.race([written, pause(PROBE_WITHIN_MS, 'locked or slow', { ref: false })]);
  const { servers, shards } = bot.presence();
  const healthy = database === 'ok' && shards.every(({ connected }) => connected);
  return { status: healthy ? 'ok' : 'failing', ...about, database, servers, shards };
}

/** Answers on this machine only: 200 while every shard is connected and the database takes a write, and else 503. */
export async function serveHealth(port: number, bot: () => Bot | undefined): Promise<Server> {
  const server = createServer(async (request, response) => {
    if (!/^\/(health\/?)?(\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end();
    const health = await healthOf(bot());
    response.writeHead(health.status === 'ok' ? 200 : 503, { 'content-type': 'application/json' });
    response.end(`${JSON.stringify(health)}\n`);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    refuse(`I cannot listen on port ${port} (${codeOf(error)}): give this process another HEALTH_PORT.`);
  }
  return server;
}
