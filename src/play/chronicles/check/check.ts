import { isPool, modifierOf } from '../../../dice/roll.ts';
import { type NextRank, rankAfter } from '../../../rules/chronicles/ranks.ts';
import { rollCode } from '../../../rules/chronicles/roll.ts';
import { buyDie, type Roll } from '../../../rules/roll.ts';
import { anyone, hostOnly, ownerOrHost } from '../../cards/guards.ts';
import { type Card, type CardKind, fieldOf } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { holdsSkillRolls } from '../../dice-card.ts';
import { line, type Spoken } from '../../line.ts';
import { amountIn } from '../../pools.ts';
import { corrected, headingOf, type RollHeading, resultOf } from '../../rolls.ts';
import type { CardRow, Table } from '../../table.ts';
import { askToAdvance, isAskedFor } from '../character/advance.ts';
import { sheetNumbered, traitCalled } from '../character/sheets.ts';
import { noteSurvival } from '../harm/states.ts';
import { payPoints } from '../points.ts';
import { tallyPool } from '../pool-names.ts';
import { abilityIn, type CastScene, cast, castScene, effectDue, rollEffect } from './effect.ts';
import { dealCheck } from './rolling.ts';
import { type Check, checkStore, type Power, parentOf, payersOf, threatens } from './states.ts';
import {
  mayStrike,
  requireStriker,
  type StrikeScene,
  strike,
  strikeScene,
  suffer,
  type ThreatScene,
  threatScene,
} from './strike.ts';
import { settleTally } from './tally.ts';

const DIE_PRICE = 2;
const MOST_BOUGHT = 2;

export interface CheckScene extends RollHeading {
  roll: Roll;
  title: string | null;
  remarks: string[];
  paid: { name: string; points: number }[];
  tally: { skill: string; marks: number; next: NextRank; ready: boolean } | null;
  applied: Spoken | null;
  mayBuy: boolean;
  mayRollAgain: boolean;
  strike: StrikeScene | null;
  threat: ThreatScene | null;
  effect: Power | null;
  cast: CastScene | null;
}

function isSuperseded(table: Table, card: Omit<CardRow, 'state'>): boolean {
  for (let next = table.store.find.nextCardOf(card); next; next = table.store.find.nextCardOf(next)) {
    if (!next.struck && (next.kind === checkStore.name || holdsSkillRolls(next))) return true;
  }
  return false;
}

export function whyNoDie(table: Table, card: Card<Check>): string | null {
  if (card.state.applied || card.state.advanced) return 'That roll is closed: its result has been applied.';
  if (card.state.paid.filter(({ after }) => after).length >= MOST_BOUGHT)
    return `A roll takes ${MOST_BOUGHT} bought dice at most.`;
  return isSuperseded(table, card)
    ? `That roll is closed: ${table.nameOf(card.ownerId)} has made another skill roll since.`
    : null;
}

function tallyOf(table: Table, { tally, skill, rollerId }: Check): CheckScene['tally'] {
  const next = skill && rankAfter(skill.rank);
  if (!tally || !skill || !next) return null;
  const reached = (traitCalled(sheetNumbered(table, rollerId), skill.name)?.rank ?? null) !== skill.rank;
  const marks = reached ? next.tallies : amountIn(table, { id: rollerId }, tallyPool(skill.name));
  return {
    skill: skill.name,
    marks,
    next,
    ready: !reached && marks >= next.tallies && !isAskedFor(table, rollerId, skill.name),
  };
}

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
function regraded(regrading: Change, check: Check): Check {
  noteSurvival(regrading, check);
  return settleTally(regrading, check);
}

const OVER = 'There is nothing left to apply from that roll.';

/** A single skill roll, which stays open to bought dice until something comes of it. */
export const checkCard: CardKind<Check, CheckScene> = {
  ...checkStore,
  logAs: 'roll',
  shownOn: ({ purpose }) => parentOf(purpose),
  scene(table, card) {
    const { state } = card;
    const threat = threatens(state);
    return {
      ...headingOf(table, state),
      roll: state.roll,
      title: state.title ?? null,
      remarks: state.remarks ?? [],
      paid: payersOf(table, state.paid),
      tally: tallyOf(table, state),
      applied: state.applied ? table.speak(state.applied) : null,
      mayBuy: whyNoDie(table, card) === null,
      mayRollAgain: !state.rolledAgain && !state.purpose && !state.called && state.fightId === undefined,
      cast: castScene(table, state),
      strike: mayStrike(table, state) && !abilityIn(table, state) ? strikeScene(table, state) : null,
      threat: threat && threatScene(table, threat),
      effect: effectDue(table, state),
    };
  },
  actions: {
    buy: {
      who: anyone,
      closed: whyNoDie,
      logAs: 'roll.buy',
      step(buying, { state }) {
        const { table } = buying;
        payPoints(buying, table.me, DIE_PRICE, 'a die');
        const roll = buyDie(state.roll, buying.faces, table.settings);
        buying.log(
          line`${table.me} paid ${DIE_PRICE} points for a die on ${{ id: state.rollerId }}’s roll: ${resultOf(roll)}.`,
        );
        return regraded(buying, {
          ...state,
          roll,
          paid: [...state.paid, { by: table.me.id, points: DIE_PRICE, after: true }],
        });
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
    correct(correcting, { state }, correction) {
      const [roll = state.roll] = corrected(correcting, state, [state.roll], correction);
      if (state.applied) correcting.log(line`What came of the old result stays, unless it is undone.`);
      return regraded(correcting, { ...state, roll, corrected: true });
    },
  },
  reveal(revealing, { state }) {
    revealing.log(line`It was ${{ id: state.rollerId }}’s.`);
    return settleTally(revealing, state);
  },
};
