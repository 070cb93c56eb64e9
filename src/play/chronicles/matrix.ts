import { z } from 'zod';
import { refuse } from '../../refusal.ts';
import { type MatrixRoll, rollMatrix, rollTens, STATEMENT_PRICE } from '../../rules/chronicles/matrix.ts';
import { isSuccess } from '../../rules/ordinary.ts';
import { OUTCOME_WORDS } from '../../rules/words.ts';
import { saidSchema } from '../../store/stored.ts';
import { isTrusted } from '../approval.ts';
import { dealCard } from '../cards/cards.ts';
import { hostOrSolo, ownerOrHost } from '../cards/guards.ts';
import { type Action, type Card, type CardKind, fieldOf } from '../cards/kind.ts';
import { type Change, change } from '../change.ts';
import { addFact, factNamed, noteFact } from '../facts.ts';
import { isHost } from '../hosts.ts';
import { line } from '../line.ts';
import { readNumber } from '../numbers.ts';
import type { Member, Table } from '../table.ts';
import { payPoints, refundPoints } from './points.ts';

const matrixSchema = z.object({
  statement: saidSchema,
  paid: z.int(),
  /** A fact that makes it likelier, or one that it would change. */
  basis: z.object({ factId: z.int(), amends: z.boolean() }).nullable(),
  phase: z.enum(['rating', 'rolled', 'vetoed', 'withdrawn']),
  roll: z
    .object({
      rating: z.int().nullable(),
      tens: z.int().nullable(),
      faces: z.array(z.int()),
      outcome: z.enum(['yes-and', 'yes-but', 'no-but', 'no-and']),
    })
    .nullable(),
  twist: saidSchema.nullable(),
  factId: z.int().nullable(),
});
type Matrix = z.infer<typeof matrixSchema>;

export interface MatrixScene extends Pick<Matrix, 'paid' | 'phase' | 'roll'> {
  author: string;
  statement: string;
  basis: { text: string; amends: boolean } | null;
  twist: string | null;
}

const unrated: Action<Matrix>['closed'] = (_table, { state }) =>
  state.phase === 'rating' ? null : 'That statement has been dealt with.';

function settle(
  rolling: Change,
  matrix: Matrix,
  roll: MatrixRoll & { rating: number | null; tens: number | null },
): Matrix {
  const { statement, basis } = matrix;
  const amended = basis?.amends && rolling.table.get('facts', basis.factId);
  const holds = isSuccess(roll.outcome);
  if (holds && amended) noteFact(rolling, amended.id, statement);
  const factId = holds ? (amended || addFact(rolling, statement)).id : null;
  const needed = roll.rating === null ? `${roll.tens} tens` : `rating ${roll.rating}`;
  rolling.log(line`${OUTCOME_WORDS[roll.outcome]} ${roll.faces.join(', ')} vs ${needed}: ${statement}`);
  return { ...matrix, phase: 'rolled', roll, factId };
}

function drop(phase: 'vetoed' | 'withdrawn'): (change: Change, card: Card<Matrix>) => Matrix {
  return (dropping, { state, ownerId }) => {
    if (state.paid > 0) refundPoints(dropping, { id: ownerId }, state.paid);
    dropping.log(
      line`${dropping.table.me} ${phase === 'vetoed' ? 'vetoed' : 'withdrew'} a statement${state.paid > 0 && ', and its point went back'}: ${state.statement}`,
    );
    return { ...state, phase };
  };
}

export const matrixCard: CardKind<Matrix, MatrixScene> = {
  name: 'chronicles.matrix',
  logAs: 'fact.matrix',
  state: matrixSchema,
  awaits: (_table, { phase }, ownerId) =>
    phase === 'rating' ? { who: ['host'], to: line`How likely is ${{ id: ownerId }}’s statement?` } : null,
  scene(table, { state, ownerId }) {
    const fact = state.basis && table.get('facts', state.basis.factId);
    const basis = fact && state.basis ? { text: fact.text.said, amends: state.basis.amends } : null;
    return {
      ...state,
      author: table.nameOf(ownerId),
      statement: state.statement.said,
      basis,
      twist: state.twist?.said ?? null,
    };
  },
  actions: {
    rate: {
      who: hostOrSolo('rate a statement'),
      closed: unrated,
      step(rolling, { state }, { arg, values }) {
        const [, tens] = (values[0] ?? '').split('tens');
        if (tens)
          return settle(rolling, state, {
            rating: null,
            tens: Number(tens),
            ...rollTens(readNumber(tens, 'The run', 1, 9), rolling.faces),
          });
        const rating = readNumber(values[0] ?? arg, 'The rating', 1, 10);
        return settle(rolling, state, {
          rating,
          tens: null,
          ...rollMatrix(rating, rolling.table.settings.edge, rolling.faces),
        });
      },
    },
    veto: { who: hostOrSolo('veto a statement'), closed: unrated, step: drop('vetoed') },
    withdraw: { who: ownerOrHost('withdraw that statement'), closed: unrated, step: drop('withdrawn') },
    word: {
      who: hostOrSolo('word the twist'),
      closed: (_table, { state }) => (state.phase === 'rolled' && !state.twist ? null : 'There is no twist to word.'),
      step(wording, { state }, input) {
        const twist = wording.table.said(fieldOf(input, 'twist') || refuse('Write what else happens.'));
        if (state.factId !== null) noteFact(wording, state.factId, twist);
        wording.log(line`${wording.table.me} added to a statement: ${twist}`);
        return { ...state, twist };
      },
    },
  },
};

/** A host's own statement is free, which makes it an oracle. */
export function propose(
  table: Table,
  author: Member,
  { statement, builds_on: support, amends }: { statement: string; builds_on?: string; amends?: string },
): void {
  if (support && amends) refuse('A statement either builds on a fact or amends one. Leave one of the two out.');
  const named = support ?? amends;
  const basis = named ? { factId: factNamed(table, named).id, amends: !!amends } : null;
  const free = author.id === table.me.id && (isHost(table) || (!table.settings.solo && isTrusted(table)));
  change(table, 'fact.matrix', (proposing) => {
    if (!free) payPoints(proposing, author, STATEMENT_PRICE, 'a statement');
    const said = table.said(statement);
    dealCard(
      proposing,
      matrixCard,
      {
        statement: said,
        paid: free ? 0 : STATEMENT_PRICE,
        basis,
        phase: 'rating',
        roll: null,
        twist: null,
        factId: null,
      },
      author.id,
    );
    proposing.log(line`${author} ${free ? 'asked' : 'paid a point to state'}: ${said}`);
  });
}
