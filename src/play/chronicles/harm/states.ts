import { z } from 'zod';
import { isSuccess } from '../../../rules/ordinary.ts';
import { findCard, type Stored, updateCard } from '../../cards/cards.ts';
import type { Change } from '../../change.ts';
import { line } from '../../line.ts';
import type { Check } from '../check/states.ts';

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
  failed: z.boolean().optional(),
});
export type Zero = z.infer<typeof zeroSchema>;

export const zeroStore: Stored<Zero> = {
  name: 'chronicles.zero',
  state: zeroSchema,
  isOpen: ({ fate }) => fate !== 'over',
  awaits(_table, { characterId, fate, stayedUp, rollId, failed }, ownerId) {
    const character = { id: characterId };
    if (fate !== 'undecided') return null;
    if (failed) return { who: [ownerId, 'host'], to: line`${character} failed the roll to live. Is this the end?` };
    return stayedUp === 0 && rollId === null
      ? { who: [ownerId], to: line`It is your choice what ${character} does now.` }
      : null;
  },
};

/** A failed roll to live is the host's to rule on, so its card has to hear of it. */
export function noteSurvival(noting: Change, { purpose, roll }: Check): void {
  const card = purpose?.type === 'part' ? findCard(noting.table, zeroStore, purpose.cardId) : undefined;
  if (card) updateCard(noting, zeroStore, card, { ...card.state, failed: !isSuccess(roll.outcome) });
}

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
