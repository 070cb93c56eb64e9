import { z } from 'zod';
import { type Attributes, RACES, scoreOf, withRace } from '../../../rules/chronicles/attributes.ts';
import { fillSlots, pointsSpent, slotsFor } from '../../../rules/chronicles/creation.ts';
import type { Rank } from '../../../rules/chronicles/ranks.ts';
import {
  attributesSchema,
  isAbility,
  itemSchema,
  MOST,
  type Trait,
  traitSchema,
} from '../../../rules/chronicles/sheet.ts';
import { count } from '../../../wording.ts';
import { RESTARTS } from '../../drafts.ts';
import { amountIn } from '../../pools.ts';
import type { Table } from '../../table.ts';
import { attributeNames, startingSlots } from './sheets.ts';
import { formatItem, tagsOf } from './trait-text.ts';

export const draftSchema = z.object({
  name: z.string(),
  /** Before race. */
  bought: attributesSchema,
  race: z.string().nullable(),
  /** Which selects are on show, when they do not all fit. */
  page: z.int(),
  /** Once these are rolled, the attributes are settled. */
  pools: z.object({ health: z.int(), psyche: z.int() }).nullable(),
  traits: z.array(traitSchema),
  disadvantages: z.array(z.string()),
  equipment: z.array(itemSchema),
  characterId: z.int().nullable(),
});
export type Draft = z.infer<typeof draftSchema>;

export type ListName = 'skills' | 'abilities';

/** One list of starting slots, and what fills it so far. */
export interface SlotList {
  name: ListName;
  slots: Rank[];
  traits: Trait[];
  open: Rank[];
  over: Rank[];
}

export interface DraftScene
  extends Pick<Draft, 'name' | 'bought' | 'race' | 'page' | 'pools' | 'disadvantages' | 'characterId'> {
  attributes: Attributes;
  races: string[];
  points: number;
  pointsLeft: number;
  style: string;
  lists: (SlotList & { written: { rank: Rank; text: string }[] })[];
  equipment: string[];
  restarts: number;
  /** What keeps it from being finished. */
  obstacle: string | null;
}

export function boughtIn(table: Table, { bought }: Draft): Attributes {
  return Object.fromEntries(attributeNames(table).map((name) => [name, scoreOf(bought, name)]));
}

export function listOfTrait(table: Table, trait: Trait): ListName {
  return table.settings.abilityList && isAbility(trait) ? 'abilities' : 'skills';
}

export function listsOf(table: Table, draft: Draft): SlotList[] {
  const names: ListName[] = table.settings.abilityList ? ['skills', 'abilities'] : ['skills'];
  return names.map((name) => {
    const slots = slotsFor(startingSlots(table), name === 'skills' ? boughtIn(table, draft) : {});
    const traits = draft.traits.filter((trait) => listOfTrait(table, trait) === name);
    return {
      name,
      slots,
      traits,
      ...fillSlots(
        slots,
        traits.map(({ rank }) => rank),
      ),
    };
  });
}

/** Not every character has abilities, so only the first list has to be filled. */
export function obstacleTo(table: Table, draft: Draft): string | null {
  const lists = listsOf(table, draft);
  const over = lists.flatMap((list) => list.over)[0];
  const unfilled = (lists[0]?.open.length ?? 0) - (table.settings.openSlots ? MOST.openSlots : 0);
  if (over) return `Too many at ${over}`;
  return unfilled > 0 ? `Name ${count(unfilled, 'more skill')}` : null;
}

export function draftScene(table: Table, draft: Draft, ownerId: number): DraftScene {
  const { attributePoints: points, races, style } = table.settings;
  const bought = boughtIn(table, draft);
  const written = (traits: Trait[]): { rank: Rank; text: string }[] =>
    traits.map((trait) => ({ rank: trait.rank, text: trait.name + tagsOf(trait) }));
  return {
    ...draft,
    bought,
    attributes: withRace(bought, draft.race),
    races: races ? Object.keys(RACES) : [],
    points,
    pointsLeft: points - pointsSpent(bought),
    style,
    lists: listsOf(table, draft).map((list) => ({ ...list, written: written(list.traits) })),
    equipment: draft.equipment.map(formatItem),
    restarts: amountIn(table, { id: ownerId }, RESTARTS),
    obstacle: obstacleTo(table, draft),
  };
}
