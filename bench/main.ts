// Usage: npm run bench -- [--quick] [--profile] [PART… | all]. docs/performance.md has the method.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { dice, odds } from './dice.ts';
import { memory } from './memory.ts';
import { record } from './record.ts';
import type { Part } from './report.ts';
import { scale } from './scale.ts';
import { throughput } from './throughput.ts';

const USUAL: Record<string, Part> = { throughput, dice, odds, scale, memory };
const ALL: Record<string, Part> = { ...USUAL, record };

const flag = { type: 'boolean', default: false } as const;
const { values, positionals } = parseArgs({ options: { quick: flag, profile: flag }, allowPositionals: true });
const names = positionals.includes('all') ? Object.keys(ALL) : positionals.length ? positionals : Object.keys(USUAL);
const parts = names.flatMap((name) => (Object.hasOwn(ALL, name) && ALL[name]) || []);
if (parts.length < names.length) {
  console.error(`The parts are ${Object.keys(ALL).join(', ')}, or all.`);
  process.exit(2);
}

console.log(`Node ${process.version}; ${cpus().length} × ${cpus()[0]?.model}; load ${loadavg()[0]?.toFixed(1)}`);
if (values.quick) console.log('A quick run only shows that the benchmarks work. Its figures mean nothing.');
const size = (full: number): number => (values.quick ? Math.ceil(full / 100) : full);
for (const part of parts) await part({ size, profile: values.profile });
