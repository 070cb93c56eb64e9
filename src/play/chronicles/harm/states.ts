import { z } from 'zod';
import type { Stored } from '../../cards/cards.ts';
import { line } from '../../line.ts';

const vitalSchema = z.enum(['health', 'psyche']);

const zeroSchema = z.object({
  characterId: z.int(),
  vital: vitalSchema,
  lethal: z.boolean(),
  /** `over` once the pool has risen again, or a later blow has brought a new card. */
  fate: z.enum(['undecided', 'unconscious', 'cheated', 'dead', 'over']),
  stayedUp: z.int(),
  /** The call or check of the roll to stay alive. */
  rollId: z.int().nullable(),
});
export type Zero = z.infer<typeof zeroSchema>;

export const zeroStore: Stored<Zero> = {
  name: 'chronicles.zero',
  state: zeroSchema,
  isOpen: ({ fate }) => fate !== 'over',
  awaits: (_table, { characterId, fate, stayedUp, rollId }, ownerId) =>
    fate === 'undecided' && stayedUp === 0 && rollId === null
      ? { who: [ownerId], to: line`It is your choice what ${{ id: characterId }} does now.` }
      : null,
};

const poisonSchema = z.object({
  characterId: z.int(),
  vital: vitalSchema,
  lethal: z.boolean(),
  /** A number or dice, taken each round. */
  amount: z.string(),
  rounds: z.int(),
  taken: z.array(z.int()),
  cured: z.boolean(),
});
export type Poison = z.infer<typeof poisonSchema>;

export function isWorking({ cured, taken, rounds }: Poison): boolean {
  return !cured && taken.length < rounds;
}

export const poisonStore: Stored<Poison> = { name: 'chronicles.poison', state: poisonSchema, isOpen: isWorking };
