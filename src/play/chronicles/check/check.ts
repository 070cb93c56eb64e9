import { isPool, modifierOf } from '../../../dice/roll.ts';
import { rollCode } from '../../../rules/chronicles/roll.ts';
import { buyDie } from '../../../rules/roll.ts';
import { anyone, hostOnly, ownerOrHost } from '../../cards/guards.ts';
import { type Card, type CardKind, fieldOf } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { line } from '../../line.ts';
import { corrected, resultOf } from '../../rolls.ts';
import { askToAdvance } from '../character/advance.ts';
import { tellContest } from '../contest.ts';
import { noteSurvival } from '../harm/states.ts';
import { payPoints } from '../points.ts';
import { type CheckScene, checkScene, tallyOf, whyNoDie } from './check-scene.ts';
import { cast, castScene, effectDue, rollEffect } from './effect.ts';
import { dealCheck } from './rolling.ts';
import { type Check, checkStore, parentOf, threatens } from './states.ts';
import { mayStrike, requireStriker, strike, suffer } from './strike.ts';
import { settleTally } from './tally.ts';

const DIE_PRICE = 2;

/** The same roll without its points. Nothing in the story asked for it, so it is for nothing and earns no tally. */
function rollAgain(rolling: Change, { state, ownerId }: Card<Check>): Check {
  const { rollerId, label, attempt, roll, paid, title, remarks } = state;
  const [pool] = roll.parts;
  const dice = isPool(pool) ? pool.dice : [];
  const helped = paid.reduce((sum, { points, after }) => sum + (after ? 1 : points), 0);
  const code = {
    rolled: dice.length - helped,
    kept: dice.filter(({ kept }) => kept).length,
    modifier: modifierOf(roll),
  };
  const next = rollCode(code, { target: roll.target, edge: rolling.table.settings.edge }, rolling.faces);
  dealCheck(rolling, { rollerId, label, title, remarks, attempt: attempt + 1, roll: next, paid: [] }, ownerId);
  return { ...state, rolledAgain: true };
}

/** What follows from a result follows again when the result changes. */
function regraded(regrading: Change, card: Card<Check>, values: Partial<Check>): Check {
  const check = settleTally(regrading, { ...card.state, ...values });
  noteSurvival(regrading, check);
  return tellContest(regrading, checkStore, { ...card, state: check }, check.purpose);
}

const OVER = 'There is nothing left to apply from that roll.';

/** A single skill roll, which stays open to bought dice until something comes of it. */
export const checkCard: CardKind<Check, CheckScene> = {
  ...checkStore,
  logAs: 'roll',
  shownOn: ({ purpose }) => parentOf(purpose),
  scene: checkScene,
  actions: {
    buy: {
      who: anyone,
      closed: whyNoDie,
      logAs: 'roll.buy',
      step(buying, card) {
        const { table } = buying;
        const { state } = card;
        payPoints(buying, table.me, DIE_PRICE, 'a die');
        const roll = buyDie(state.roll, buying.faces, table.settings);
        buying.log(
          line`${table.me} paid ${DIE_PRICE} points for a die on ${{ id: state.rollerId }}’s roll: ${resultOf(roll)}.`,
        );
        const paid = [...state.paid, { by: table.me.id, points: DIE_PRICE, after: true }];
        return regraded(buying, card, { roll, paid });
      },
    },
    again: { who: ownerOrHost('roll that again'), step: rollAgain },
    advance: {
      who: ownerOrHost('ask for that rank'),
      closed: (table, { state }) =>
        tallyOf(table, state)?.ready ? null : 'That rank is not there for the asking any more.',
      logAs: 'advance',
      step(asking, { state }, input) {
        askToAdvance(asking, asking.table.need('characters', state.rollerId), {
          skill: state.skill?.name ?? '',
          way: 'tallies',
          story: fieldOf(input, 'story'),
        });
        return { ...state, advanced: true };
      },
    },
    strike: {
      who: requireStriker,
      closed: (table, { state }) => (mayStrike(table, state) ? null : OVER),
      logAs: 'harm',
      step: (striking, { state }, input) => ({ ...state, applied: strike(striking, state, input) }),
    },
    suffer: {
      who: hostOnly('deal that damage'),
      closed: (_table, { state }) => (threatens(state) ? null : OVER),
      logAs: 'harm',
      step: (harming, { state }, input) => ({ ...state, applied: suffer(harming, state, input) }),
    },
    spare: {
      who: hostOnly('let that pass'),
      closed: (_table, { state }) => (threatens(state) ? null : OVER),
      logAs: 'harm',
      step(sparing, { state }) {
        const applied = line`${{ id: state.rollerId }} gets away unhurt.`;
        sparing.log(applied);
        return { ...state, applied };
      },
    },
    cast: {
      who: ownerOrHost('roll that effect'),
      closed: (table, { state }) => (castScene(table, state) ? null : OVER),
      logAs: 'harm.power',
      step: (casting, { state }, input) => ({ ...state, applied: cast(casting, state, input) }),
    },
    effect: {
      who: ownerOrHost('roll that effect'),
      closed: (table, { state }) => (effectDue(table, state) ? null : OVER),
      logAs: 'harm.power',
      step: (casting, { state }) => ({ ...state, applied: rollEffect(casting, state) }),
    },
  },
  rolls: {
    of: ({ roll }) => [roll],
    correct(correcting, card, correction) {
      const { state } = card;
      const [roll = state.roll] = corrected(correcting, state, [state.roll], correction);
      if (state.applied) correcting.log(line`What came of the old result stays, unless it is undone.`);
      return regraded(correcting, card, { roll, corrected: true });
    },
  },
  reveal(revealing, { state }) {
    revealing.log(line`It was ${{ id: state.rollerId }}’s.`);
    return settleTally(revealing, state);
  },
};
