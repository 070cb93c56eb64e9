import { type NextRank, rankAfter } from '../../../rules/chronicles/ranks.ts';
import type { Roll } from '../../../rules/roll.ts';
import type { Card } from '../../cards/kind.ts';
import { holdsSkillRolls } from '../../dice-card.ts';
import type { Spoken } from '../../line.ts';
import { amountIn } from '../../pools.ts';
import { headingOf, type RollHeading } from '../../rolls.ts';
import type { CardRow, Table } from '../../table.ts';
import { isAskedFor } from '../character/advance.ts';
import { sheetNumbered, traitCalled } from '../character/sheets.ts';
import { isMoot } from '../harm/states.ts';
import { tallyPool } from '../pool-names.ts';
import { abilityIn, type CastScene, castScene, effectDue } from './effect.ts';
import { type Check, checkStore, type Power, payersOf, threatens } from './states.ts';
import { mayStrike, type StrikeScene, strikeScene, type ThreatScene, threatScene } from './strike.ts';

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
  const { applied, advanced, paid } = card.state;
  if (applied || advanced || isMoot(table, card.state)) return 'That roll is closed: its result has been applied.';
  if (paid.filter(({ after }) => after).length >= MOST_BOUGHT)
    return `A roll takes ${MOST_BOUGHT} bought dice at most.`;
  return isSuperseded(table, card)
    ? `That roll is closed: ${table.nameOf(card.ownerId)} has made another skill roll since.`
    : null;
}

export function tallyOf(table: Table, { tally, skill, rollerId }: Check): CheckScene['tally'] {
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

export function checkScene(table: Table, card: Card<Check>): CheckScene {
  const { state } = card;
  const threat = threatens(state);
  return {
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
    // Last, because on Node 20 each key that follows a leading spread costs a microsecond.
    ...headingOf(table, state),
  };
}
