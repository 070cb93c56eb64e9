import { createHash, createHmac } from 'node:crypto';

/** Published when a session starts: it binds the bot to the secret without giving it away. */
export function commitmentTo(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The seed of a session's numbered draw. */
export function seedOf(secret: string, number: number): string {
  return createHmac('sha256', secret).update(String(number)).digest('hex');
}
