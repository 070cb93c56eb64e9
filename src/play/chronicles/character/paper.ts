import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { refuse } from '../../../refusal.ts';
import { MOST, type Sheet, sheetSchema } from '../../../rules/chronicles/sheet.ts';
import { signed } from '../../../wording.ts';
import type { Change } from '../../change.ts';
import { addCharacter } from '../../characters.ts';
import { foldName } from '../../names.ts';
import { editCard, type Keeper } from '../../papers.ts';
import { amountIn, poolOf, poolsOf, setPool } from '../../pools.ts';
import type { Character, Table } from '../../table.ts';
import { refreshFight } from '../fight/state.ts';
import { closeZeroCards } from '../harm/states.ts';
import { HEALTH, PSYCHE, SANITY_LOST, TALLY, tallyPool, type Vital } from '../pool-names.ts';
import { gaugeOf, isDead, sheetOf } from './sheets.ts';
import { formatItem, formatTrait } from './trait-text.ts';

/** A whole character as its index card has it: the pools at their fullest. */
const paperSchema = z.object({
  name: z.string(),
  sheet: sheetSchema,
  health: z.int(),
  psyche: z.int(),
  tallies: z.record(z.string(), z.int()),
});
export type Paper = z.infer<typeof paperSchema>;

/** By the skill's folded name, unskilled ones too. */
export function talliesOf(table: Table, character: { id: number }): Record<string, number> {
  const marked = poolsOf(table, character).filter(({ name, value }) => name.startsWith(TALLY) && value > 0);
  return Object.fromEntries(marked.map(({ name, value }) => [name.slice(TALLY.length), value]));
}

/** The limits that hold for any sheet, however it was made. */
export function requireSound({ traits, disadvantages, equipment, openSlots }: Sheet): void {
  const twice = traits.find(
    ({ name }, index) => traits.findIndex((other) => foldName(other.name) === foldName(name)) < index,
  );
  if (twice) refuse(`${twice.name} is listed twice. Keep one.`);
  if (traits.length > MOST.traits) refuse(`A sheet holds ${MOST.traits} skills, perks and abilities at most.`);
  if (traits.some(({ uses = [] }) => uses.length > MOST.uses)) refuse(`A skillset lists ${MOST.uses} uses at most.`);
  if (disadvantages.length > MOST.disadvantages)
    refuse(`A character can have ${MOST.disadvantages} disadvantages at most.`);
  if (equipment.length > MOST.equipment) refuse(`A sheet holds ${MOST.equipment} pieces of equipment at most.`);
  if (openSlots.length > MOST.openSlots) refuse(`At most ${MOST.openSlots} slots may be left open.`);
}

/** Harm already taken stays taken. A pool has no floor, since Health can fall below 0. */
export function resizePool(sizing: Change, character: Character, vital: Vital, max: number): void {
  const pool = poolOf(sizing.table, character, vital);
  setPool(sizing, character, vital, { max, min: null, value: max - (pool ? (pool.max ?? 0) - pool.value : 0) });
}

function writePools(writing: Change, character: Character, { health, psyche, tallies }: Paper): void {
  resizePool(writing, character, HEALTH, health);
  resizePool(writing, character, PSYCHE, Math.max(0, psyche - amountIn(writing.table, character, SANITY_LOST)));
  const cleared = Object.keys(talliesOf(writing.table, character)).map((skill): [string, number] => [skill, 0]);
  for (const [skill, value] of [...cleared, ...Object.entries(tallies)])
    setPool(writing, character, tallyPool(skill), { value });
}

export const keeper: Keeper<Paper> = {
  cardName: 'chronicles.edit',
  schema: paperSchema,
  read: (table, character) => ({
    name: character.name,
    sheet: sheetOf(character),
    health: gaugeOf(table, character, HEALTH).max,
    psyche: gaugeOf(table, character, PSYCHE).max + amountIn(table, character, SANITY_LOST),
    tallies: talliesOf(table, character),
  }),
  create(adding, player, paper) {
    const character = addCharacter(adding, { player, name: paper.name, sheet: paper.sheet });
    writePools(adding, character, paper);
    return character;
  },
  write(writing, character, paper) {
    writing.update('characters', character.id, { sheet: paper.sheet });
    writePools(writing, character, paper);
    for (const vital of [HEALTH, PSYCHE] as const) {
      if (amountIn(writing.table, character, vital) > 0 && !isDead(writing.table, character))
        closeZeroCards(writing, character, vital);
    }
    refreshFight(writing, character.id);
  },
  catchUp: (before, paper, { tallies }) =>
    isDeepStrictEqual(before.tallies, paper.tallies)
      ? [
          { ...before, tallies },
          { ...paper, tallies },
        ]
      : [before, paper],
  numbersOf: ({ sheet, health, psyche, tallies }) => [
    Object.entries(sheet.attributes)
      .filter(([, score]) => score !== 0)
      .sort(),
    sheet.traits.map(({ name, kind, rank, effect, unarmed }) => [foldName(name), kind, rank, effect, unarmed]).sort(),
    sheet.equipment
      .filter(({ damage }) => damage)
      .map(formatItem)
      .sort(),
    [sheet.openSlots.toSorted(), health, psyche, tallies],
  ],
  describe: ({ sheet, health, psyche, tallies }) => [
    ...Object.entries(sheet.attributes).map(([name, score]) => `${name} ${signed(score)}`),
    `Health ${health}`,
    `Psyche ${psyche}`,
    ...(sheet.race ? [sheet.race] : []),
    ...sheet.traits.map(formatTrait),
    ...(sheet.openSlots.length > 0 ? [`Open slots ${sheet.openSlots.join(', ')}`] : []),
    ...sheet.disadvantages.map((name) => `Disadvantage: ${name}`),
    ...sheet.equipment.map(formatItem),
    ...Object.entries(tallies)
      .sort()
      .map(([skill, marks]) => `Tally for ${skill}: ${marks}`),
  ],
};

export const sheetEditCard = editCard(keeper);
