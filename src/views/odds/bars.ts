import type { TotalChance } from '../../rules/odds.ts';

const MAX_BARS = 36;
/** Totals at either end that together are less likely than this share a bar. */
const TAIL = 0.005;

export interface Bar extends TotalChance {
  last: number;
}

/** Groups totals into bars of equal width, none of which spans two outcomes. */
export function barsOf(distribution: TotalChance[]): Bar[] {
  const low = pastTail(distribution);
  const high = pastTail(distribution.toReversed());
  const likely = distribution.filter(({ total }) => total >= low && total <= high).length;
  const step = likely <= MAX_BARS ? 1 : Math.ceil((high - low + 1) / MAX_BARS);
  const slot = (total: number): number => (total > high ? Infinity : Math.max(-1, Math.floor((total - low) / step)));
  const bars: Bar[] = [];
  for (const row of distribution) {
    const bar = bars.at(-1);
    if (bar && bar.outcome === row.outcome && slot(bar.total) === slot(row.total)) {
      bar.chance += row.chance;
      bar.last = row.total;
    } else bars.push({ ...row, last: row.total });
  }
  return bars;
}

function pastTail(rows: TotalChance[]): number {
  let passed = 0;
  for (const { total, chance } of rows) {
    passed += chance;
    if (passed >= TAIL) return total;
  }
  return 0;
}
