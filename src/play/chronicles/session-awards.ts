import { z } from 'zod';
import { dealCard } from '../cards/cards.ts';
import { hostOnly } from '../cards/guards.ts';
import type { CardKind } from '../cards/kind.ts';
import type { Change } from '../change.ts';
import { readNumber } from '../numbers.ts';
import type { Session } from '../sessions.ts';
import { award } from './points.ts';

const awardsSchema = z.object({ session: z.int(), awarded: z.int().nullable() });
export type SessionAwards = z.infer<typeof awardsSchema>;

/** The book gives every player 1 to 3 points at the end of a session. */
export const sessionAwardsCard: CardKind<SessionAwards, SessionAwards> = {
  name: 'chronicles.session-awards',
  logAs: 'points.award',
  state: awardsSchema,
  scene: (_table, { state }) => state,
  actions: {
    award: {
      who: hostOnly('award points'),
      closed: (_table, { state }) => (state.awarded === null ? null : 'This session’s points have been awarded.'),
      step(awarding, { state }, { arg }) {
        const amount = readNumber(arg, 'The award', 1, 3);
        award(awarding, amount, null, awarding.table.said(`end of session ${state.session}`));
        return { ...state, awarded: amount };
      },
    },
  },
};

export function offerSessionAwards(ending: Change, session: Session): void {
  dealCard(ending, sessionAwardsCard, { session: session.number, awarded: null });
}
