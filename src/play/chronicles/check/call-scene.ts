import { formatCode, type RollCode } from '../../../rules/chronicles/code.ts';
import { withDice } from '../../../rules/chronicles/damage.ts';
import { MAX_SPEND } from '../../../rules/chronicles/roll.ts';
import { oddsOf, oddsWork } from '../../../rules/odds.ts';
import { readRoll } from '../../../rules/roll.ts';
import { rollRulesOf } from '../../rolls.ts';
import type { Table } from '../../table.ts';
import { sheetNumbered, traitCalled } from '../character/sheets.ts';
import { mayUseDirect } from '../fight/state.ts';
import { type Options, optionsOf } from './options.ts';
import { prepare } from './rolling.ts';
import { type Call, isWaiting, type Plan, payersOf, pointsIn } from './states.ts';

/** Odds heavier than this would hold up other people's rolls. No sheet comes near it. */
const MOST_ODDS_WORK = 2_000_000;
const MOST_ODDS_DICE = 50;

export interface CallScene extends Pick<Plan, 'approach' | 'target'> {
  roller: string;
  phase: 'waiting' | 'approval' | 'rolled' | 'cancelled';
  /** What the roller is up against. */
  cause: string | null;
  label: string | null;
  title: string | null;
  /** Null until there is something to roll. */
  code: string | null;
  remarks: string[];
  paid: { name: string; points: number }[];
  /** Of success as it stands, and with one more point. */
  chances: { now: number; next: number | null } | null;
  mayHelp: boolean;
  maySwap: boolean;
  options: Options | null;
}

function chanceOf(table: Table, code: RollCode, target: number): number | null {
  if (code.rolled > MOST_ODDS_DICE) return null;
  const request = readRoll(`${formatCode(code)} vs ${target}`, rollRulesOf(table));
  return oddsWork(request) > MOST_ODDS_WORK ? null : (oddsOf(request).success ?? null);
}

/** An unskilled roll is an attribute's, so it needs one. */
export function isReady(table: Table, { rollerId, approach: { code, skill, attribute } }: Plan): boolean {
  return !!(code ?? attribute ?? traitCalled(sheetNumbered(table, rollerId), skill ?? ''));
}

function causeOf(table: Table, { purpose }: Plan): string | null {
  if (purpose?.type === 'power')
    return `Effect ${purpose.effect}${purpose.fixedCost === null ? '' : `, at a fixed cost of ${purpose.fixedCost}`}`;
  if (purpose?.type !== 'threat') return null;
  if (!purpose.attack) return purpose.sanity ? 'Sanity check' : 'Failure will hurt';
  return `${table.nameOf(purpose.attack.npcId)} attacks${purpose.swapped ? ', and is met with a Direct action' : ''}`;
}

export function maySwap(table: Table, { plan: { purpose, rollerId } }: Call): boolean {
  return purpose?.type === 'threat' && purpose.attack !== null && !purpose.swapped && mayUseDirect(table, rollerId);
}

function phaseOf({ cancelled, checkId, needsApproval }: Call): CallScene['phase'] {
  if (cancelled) return 'cancelled';
  if (checkId !== null) return 'rolled';
  return needsApproval ? 'approval' : 'waiting';
}

export function callScene(table: Table, call: Call): CallScene {
  const { plan, paid, remark } = call;
  const { title, code: own, remarks } = prepare(table, plan);
  const code = withDice(own, pointsIn(paid));
  const ready = isReady(table, plan);
  const mayHelp = pointsIn(paid) < MAX_SPEND;
  const chanceWith = (dice: number): number | null =>
    ready && isWaiting(call) && plan.target !== null ? chanceOf(table, withDice(code, dice), plan.target) : null;
  const now = chanceWith(0);
  const mayChoose = call.open && !plan.approach.code;
  return {
    ...plan,
    roller: table.nameOf(plan.rollerId),
    phase: phaseOf(call),
    cause: causeOf(table, plan),
    label: plan.label?.said ?? null,
    title,
    code: ready ? formatCode(code) : null,
    remarks: remark ? [...remarks, remark] : remarks,
    paid: payersOf(table, paid),
    chances: now === null ? null : { now, next: mayHelp ? chanceWith(1) : null },
    mayHelp,
    maySwap: maySwap(table, call),
    options: mayChoose ? optionsOf(table, table.need('characters', plan.rollerId)) : null,
  };
}
