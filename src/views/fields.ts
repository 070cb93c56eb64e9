import type { APIEmbedField } from 'discord.js';
import { fitLines } from './paging.ts';

/** No field at all for an empty list. */
export function listField(name: string, items: (string | false | null)[], limit: number = 700): APIEmbedField[] {
  const value = fitLines(
    items.filter((item) => typeof item === 'string'),
    limit,
  );
  return value ? [{ name, value }] : [];
}
