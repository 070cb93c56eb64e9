import { refuse } from '../refusal.ts';
import { DIFFICULTIES, DIFFICULTY_NAMES, difficultyNamed } from '../rules/chronicles/difficulty.ts';
import { USUAL_TARGET } from '../rules/retrofantasy/stats.ts';
import { capitalised } from '../wording.ts';
import { exactName, resolveName } from './names.ts';
import { readNumber, wholeNumberIn } from './numbers.ts';
import type { Table } from './table.ts';

const USUAL = { name: 'usual', label: `usual (${USUAL_TARGET})` };

/** A `vs` option: a number, or a named difficulty. */
export function readTarget(table: Table, typed: string): number;
export function readTarget(table: Table, typed: string | undefined): number | null;
export function readTarget(table: Table, typed: string | undefined): number | null {
  if (typed === undefined) return null;
  const text = typed.replace(/^\s*(?:vs\.?|versus|against|dc|tn)\s*/i, '');
  if (table.game === 'retrofantasy' && exactName(text, [USUAL])) return USUAL_TARGET;
  if (table.game !== 'chronicles' || /^\P{L}*$/u.test(text)) return readNumber(text, 'The difficulty', -1000, 1000);
  const named = DIFFICULTY_NAMES.map((name) => ({ name, label: `${name} (${difficultyNamed(name)})` }));
  return difficultyNamed(resolveName(text, named, 'difficulty').name) ?? null;
}

const WITH_TARGET = new RegExp(String.raw`^(.+?) vs\.? ?(-?\d+(?: ?d6)?|${Object.keys(DIFFICULTIES).join('|')})$`, 'i');

/** For people who write “Archery vs hard” in a skill option, as they would in `/roll`. */
export function withTargetApart<Values extends { skill?: string; vs?: string }>(values: Values): Values {
  const [, skill, vs] = values.skill?.match(WITH_TARGET) ?? [];
  if (vs === undefined) return values;
  if (values.vs !== undefined) refuse(`That gives two difficulties, ${vs} and ${values.vs}. Keep one.`);
  return { ...values, skill, vs };
}

export function suggestTargets(table: Table, typed: string): { name: string; value: string }[] {
  const number = wholeNumberIn(typed);
  if (number !== null) return [{ name: String(number), value: String(number) }];
  const usual = table.game === 'chronicles' ? Object.entries(DIFFICULTIES) : [[USUAL.name, USUAL_TARGET] as const];
  return usual
    .filter(([name]) => name.startsWith(typed.trim().toLowerCase()))
    .map(([name, value]) => ({ name: `${capitalised(name)} (${value})`, value: String(value) }));
}
