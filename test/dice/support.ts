import { listedFaces } from '../../src/dice/faces.ts';
import { Refusal } from '../../src/refusal.ts';
import { makeRolls, type RollRules, readRoll } from '../../src/rules/roll.ts';

export const chronicles: RollRules = { game: 'chronicles' };
export const retrofantasy: RollRules = { game: 'retrofantasy' };

export function roll(text: string, faces: number[] = [], rules = chronicles) {
  return makeRolls(readRoll(text, rules), listedFaces(faces))[0];
}

export function refusalOf(action: () => unknown): Refusal {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}
