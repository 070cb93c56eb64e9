import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { type Adventure, XP_BONUSES, xpFor } from '../../rules/retrofantasy/rewards.ts';
import { dealCard } from '../cards/cards.ts';
import { hostOnly } from '../cards/guards.ts';
import type { Action, CardKind, Input } from '../cards/kind.ts';
import { type Change, change } from '../change.ts';
import { allCharacters } from '../characters.ts';
import { requireHost } from '../hosts.ts';
import { andList, line } from '../line.ts';
import { adjustPool, amountIn } from '../pools.ts';
import type { Character, Table } from '../table.ts';
import type { Person } from '../world.ts';
import { setAmount } from './condition.ts';
import { refreshFate } from './fate.ts';
import { heroesFor, heroOf, saveHero } from './hero/sheets.ts';
import { USES, XP } from './pool-names.ts';

interface Reward {
  xp: number;
  /** It refreshes Fate too, and starts the limits on purchases afresh. */
  levelUp: boolean;
  refresh: boolean;
}

function reward(awarding: Change, heroes: Character[], { xp, levelUp, refresh }: Reward): void {
  const { table } = awarding;
  const results = heroes.map((hero) => {
    const sheet = heroOf(hero);
    adjustPool(awarding, hero, XP, xp);
    if (levelUp) saveHero(awarding, hero, { ...sheet, level: sheet.level + 1, bought: [] });
    if (levelUp || refresh) refreshFate(awarding, hero);
    return line`${hero} ${levelUp && `is level ${sheet.level + 1} with `}${!levelUp && 'has '}${amountIn(table, hero, XP)} XP`;
  });
  const deeds = [
    xp !== 0 && (xp > 0 ? `awarded ${xp} XP` : `took ${-xp} XP`),
    levelUp && 'declared a level-up',
    (levelUp || refresh) && 'refreshed Fate',
  ];
  if (levelUp) awarding.kind = 'advance.level';
  awarding.announce(line`${table.me} ${andList(deeds.filter(Boolean))}. ${andList(results)}.`);
}

const awardsSchema = z.object({
  difficulty: z.enum(['easy', 'challenging', 'hard']),
  length: z.enum(['short', 'medium', 'long']),
  /** Places in the book's list. */
  bonuses: z.array(z.int()),
  awarded: z.boolean(),
});
type Awards = z.infer<typeof awardsSchema>;

export interface AwardsScene extends Awards {
  xp: number;
}

const totalOf = (state: Awards): number => xpFor({ ...state, bonuses: state.bonuses.length });

const unawarded: Pick<Action<Awards>, 'who' | 'closed'> = {
  who: hostOnly('award XP'),
  closed: (_table, { state }) => (state.awarded ? 'That XP has been awarded.' : null),
};

function choosing(choose: (input: Input) => object): Action<Awards> {
  return {
    ...unawarded,
    anyRevision: true,
    step: (_change, { state }, input) => awardsSchema.parse({ ...state, ...choose(input) }),
  };
}

/** The book's award table, ready to give in one click. */
export const awardsCard: CardKind<Awards, AwardsScene> = {
  name: 'retrofantasy.awards',
  logAs: 'points.award',
  state: awardsSchema,
  scene: (_table, { state }) => ({ ...state, xp: totalOf(state) }),
  actions: {
    difficulty: choosing(({ values: [difficulty] }) => ({ difficulty })),
    length: choosing(({ values: [length] }) => ({ length })),
    bonuses: choosing(({ values }) => ({
      bonuses: [...XP_BONUSES.keys()].filter((index) => values.includes(String(index))),
    })),
    award: {
      ...unawarded,
      step(awarding, { state }, { arg }) {
        reward(awarding, heroesFor(awarding.table, undefined), {
          xp: totalOf(state),
          levelUp: arg === 'level',
          refresh: arg === 'refresh',
        });
        return { ...state, awarded: true };
      },
    },
  },
};

export function offerAwards(offering: Change): void {
  dealCard(offering, awardsCard, { difficulty: 'challenging', length: 'short', bonuses: [], awarded: false });
}

/** With nothing given, it deals the award table as a card. */
export function awardXp(
  table: Table,
  values: Adventure & { amount?: number; player?: Person; level_up?: boolean; refresh_fate?: boolean },
): void {
  requireHost(table, 'award XP');
  const heroes = heroesFor(table, values.player);
  const { amount = 0, level_up: levelUp = false, refresh_fate: refresh = false } = values;
  const xp = xpFor(values) + amount;
  change(table, 'points.award', (awarding) => {
    if (xp !== 0 || levelUp || refresh) reward(awarding, heroes, { xp, levelUp, refresh });
    else if (Object.values(values).some((value) => value !== undefined))
      refuse('That awards nothing. Give a difficulty, a length, bonuses, an amount or a level-up.');
    else {
      offerAwards(awarding);
      awarding.log(line`${table.me} opened the XP table.`);
    }
  });
}

/** Each session brings back the uses of Hero Attribute actions. */
export function refreshUses(refreshing: Change): void {
  for (const character of allCharacters(refreshing.table)) setAmount(refreshing, character, USES, 0);
}
