import { refuse } from '../../src/refusal.ts';

export function notYet(): never {
  refuse('RetroFantasy campaigns have only dice so far: use `/roll`.');
}
