// Fate spent on the story: hints, notice, NPCs, details and world events.
import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { FATE_USES } from '../../rules/retrofantasy/rewards.ts';
import { saidSchema } from '../../store/stored.ts';
import { dealCard } from '../cards/cards.ts';
import { anyone, hostOnly, ownerOrHost } from '../cards/guards.ts';
import { type Action, type CardKind, fieldOf } from '../cards/kind.ts';
import { type Change, change } from '../change.ts';
import { characterNamed, characterNumbered } from '../characters.ts';
import { addFact } from '../facts.ts';
import { andList, line } from '../line.ts';
import type { Character, Table } from '../table.ts';
import { moveFate, payFate, refreshesOf, requireFate } from './fate.ts';

export const WISHES = ['hint', 'notice', 'npc', 'vip', 'detail', 'event'] as const;
export type WishUse = (typeof WISHES)[number];

const wishSchema = z.object({
  use: z.enum(WISHES),
  text: saidSchema,
  /** The hero who wished, and then the one who seconded. */
  heroIds: z.array(z.int()).min(1),
  /** Nobody has paid while it is `proposed`. */
  phase: z.enum(['proposed', 'asked', 'granted', 'dropped']),
  answer: saidSchema.nullable(),
  /** The hero's count of refreshes when they wished. A later one makes the Fate good, so none is then refunded. */
  refreshes: z.int().default(0),
});
type Wish = z.infer<typeof wishSchema>;

export interface WishScene extends Pick<Wish, 'use' | 'phase'> {
  text: string;
  heroes: string[];
  answer: string | null;
}

/** A question goes to the GM. Anything else is true from now on. */
function paid(paying: Change, wish: Wish): Wish {
  const { use, text, heroIds } = wish;
  const { label, price } = FATE_USES[use];
  for (const id of heroIds) payFate(paying, characterNumbered(paying.table, id), use);
  const payers = [...new Set(heroIds)].map((id) => ({ id }));
  paying.log(
    line`${andList(payers)} paid ${payers.length > 1 ? `${price} Fate each` : `${price * heroIds.length} Fate`} for “${label}”: ${text}`,
  );
  if (use === 'hint' || use === 'notice') return { ...wish, phase: 'asked' };
  addFact(paying, text);
  return { ...wish, phase: 'granted' };
}

const inPhase =
  (...phases: Wish['phase'][]): Action<Wish>['closed'] =>
  (_table, { state }) =>
    phases.includes(state.phase) ? null : 'That is settled already.';

export const wishCard: CardKind<Wish, WishScene> = {
  name: 'retrofantasy.wish',
  logAs: 'points.spend',
  state: wishSchema,
  isOpen: ({ phase }) => phase === 'proposed' || phase === 'asked',
  awaits: (_table, { phase, use, heroIds: [id = 0] }) =>
    phase === 'asked' ? { who: ['host'], to: line`${{ id }} has paid for “${FATE_USES[use].label}”.` } : null,
  scene: (table, { state }) => ({
    ...state,
    text: state.text.said,
    heroes: [...new Set(state.heroIds)].map((id) => table.nameOf(id)),
    answer: state.answer?.said ?? null,
  }),
  actions: {
    second: {
      who: anyone,
      closed: inPhase('proposed'),
      step(paying, { state }) {
        const hero = characterNamed(paying.table, undefined);
        if (state.heroIds.some((id) => paying.table.need('characters', id).playerId === hero.playerId))
          refuse('That takes Fate from two players, so someone else has to second it.');
        return paid(paying, { ...state, heroIds: [...state.heroIds, hero.id] });
      },
    },
    answer: {
      who: hostOnly('answer that'),
      closed: inPhase('asked'),
      step(answering, { state }, input) {
        const answer = answering.table.said(fieldOf(input, 'answer') || undefined);
        answering.log(
          line`${answering.table.me} answered ${{ id: state.heroIds[0] ?? 0 }}${answer ? line`: ${answer}` : ' at the table.'}`,
        );
        return { ...state, phase: 'granted', answer };
      },
    },
    drop: {
      who: ownerOrHost('drop that'),
      closed: inPhase('proposed', 'asked'),
      step(dropping, { state }) {
        const hero = { id: state.heroIds[0] ?? 0 };
        const refund = state.phase === 'asked' && refreshesOf(dropping.table, hero) <= state.refreshes;
        if (refund) moveFate(dropping, hero, FATE_USES[state.use].price);
        dropping.log(
          line`${dropping.table.me} dropped “${FATE_USES[state.use].label}”${refund && ', and the Fate went back'}.`,
        );
        return { ...state, phase: 'dropped' };
      },
    },
  },
};

/** In solo play, one hero pays both shares. */
export function sharesOf(table: Table, use: WishUse): number {
  return table.settings.solo ? FATE_USES[use].payers : 1;
}

export function makeWish(table: Table, hero: Character, use: WishUse, text: string): void {
  const shares = sharesOf(table, use);
  requireFate(table, hero, use, shares);
  change(table, 'points.spend', (wishing) => {
    const wish: Wish = {
      use,
      text: table.said(text || refuse('Write what the Fate is for.')),
      heroIds: Array(shares).fill(hero.id),
      phase: 'proposed',
      answer: null,
      refreshes: refreshesOf(table, hero),
    };
    const waits = shares < FATE_USES[use].payers;
    if (waits) wishing.log(line`${hero} proposed “${FATE_USES[use].label}”: ${wish.text}`);
    dealCard(wishing, wishCard, waits ? wish : paid(wishing, wish), hero.playerId ?? table.me.id);
  });
}
