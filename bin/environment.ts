import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { decodeText } from '../src/encoding.ts';
import { Refusal, refuse } from '../src/refusal.ts';

const environmentSchema = z.object({
  // The Developer Portal shows the token bare, but guides often paste it with its "Bot " prefix.
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[!-~]+$/.test(token), 'has a space or an odd character in it: copy the token again')
    .optional(),
  DATABASE_PATH: z.string().default('data/chronicler.sqlite'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://127.0.0.1:4000/api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
});

export type Environment = z.infer<typeof environmentSchema>;

/** Adds `.env`, saved by whichever editor, to the environment. What is already set wins. */
export function loadEnvFile(path: string = '.env'): void {
  if (!existsSync(path)) return;
  try {
    for (const [name, value] of Object.entries(parse(decodeText(readFileSync(path))))) process.env[name] ??= value;
  } catch (error) {
    refuse(
      `I cannot read ${path}. ${error instanceof Refusal ? error.message : 'Check that it is a file that I may read.'}`,
    );
  }
}

/** An empty setting counts as unset. */
export function readEnvironment(): Environment {
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(`${issue?.path.join('.')} ${issue?.message}.`);
}
