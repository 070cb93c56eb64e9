import { threadId } from 'node:worker_threads';
import { refuse } from '../../src/refusal.ts';
import { job } from '../../src/work/job.ts';

const here = import.meta.url;

export const doubling = job('quick', here, 'doubling', (value: number) => ({ double: value * 2, threadId }));
export const refusing = job('quick', here, 'refusing', () => refuse('No.', { offer: { label: 'Go', control: 'go' } }));
export const throwing = job('quick', here, 'throwing', () => JSON.parse('{'));
export const crashing = job('quick', here, 'crashing', () => process.exit(1));
/** Holds its thread until the gate is opened. */
export const waiting = job('long', here, 'waiting', (gate: Int32Array) => Atomics.wait(gate, 0, 0));
