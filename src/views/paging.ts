import { type Button, button, type Target } from './components.ts';

export interface Page<T> {
  items: T[];
  /** From 0. */
  index: number;
  count: number;
}

/** A page past the end is the last one, since a list can shrink under an old button. */
export function pageAt<T>(all: readonly T[], size: number, wanted: number): Page<T> {
  const count = Math.max(1, Math.ceil(all.length / size));
  const index = Math.min(Math.max(0, wanted || 0), count - 1);
  return { items: all.slice(index * size, (index + 1) * size), index, count };
}

/** None for a single page. */
export function pageButtons({ index, count }: Page<unknown>, targetOf: (page: number) => Target): Button[] {
  return [
    ...(index > 0 ? [button(`Back to page ${index}`, targetOf(index - 1))] : []),
    ...(index < count - 1 ? [button(`Page ${index + 2} of ${count}`, targetOf(index + 1))] : []),
  ];
}

/** As many whole lines as fit in `limit` characters, and then how many more there are of `count`. */
export function fitLines(all: readonly string[], limit: number, count: number = all.length): string {
  const whole = all.join('\n');
  if (whole.length <= limit && all.length === count) return whole;
  const kept: string[] = [];
  let room = limit - '…and 0000 more'.length;
  for (const line of all) {
    room -= line.length + 1;
    if (room < 0) break;
    kept.push(line);
  }
  return [...kept, `…and ${count - kept.length} more`].join('\n');
}
