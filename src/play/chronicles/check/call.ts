import { refuse } from '../../../refusal.ts';
import type { Approach } from '../../../rules/chronicles/check.ts';
import { formatCode, type RollCode } from '../../../rules/chronicles/code.ts';
import { withDice } from '../../../rules/chronicles/damage.ts';
import { MAX_SPEND } from '../../../rules/chronicles/roll.ts';
import { oddsOf, oddsWork } from '../../../rules/odds.ts';
import { readRoll } from '../../../rules/roll.ts';
import { anyone, hostOnly, ownerOrHost } from '../../cards/guards.ts';
import { type Action, type CardKind, fieldOf } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { requireSelfOrHost } from '../../hosts.ts';
import { line } from '../../line.ts';
import { readNumber } from '../../numbers.ts';
import { rollRulesOf } from '../../rolls.ts';
import type { Table } from '../../table.ts';
import { readTarget } from '../../targets.ts';
import { attributeNamed, sheetNumbered, traitCalled } from '../character/sheets.ts';
import { mayUseDirect, rememberGuard, returnDirect, useDirect } from '../fight/state.ts';
import { payPoints, refundPoints } from '../points.ts';
import { approachOf, type Options, optionsOf } from './approach.ts';
import { prepare, rollPlan } from './rolling.ts';
import { type Call, callStore, isWaiting, type Plan, parentOf, payersOf, pointsIn } from './states.ts';

const SWAP_PRICE = 1;
/** Odds heavier than this would hold up other people's rolls. No sheet comes near it. */
const MOST_ODDS_WORK = 2_000_000;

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
  const request = readRoll(`${formatCode(code)} vs ${target}`, rollRulesOf(table));
  return oddsWork(request) > MOST_ODDS_WORK ? null : (oddsOf(request).success ?? null);
}

/** An unskilled roll is an attribute's, so it needs one. */
function isReady(table: Table, { rollerId, approach: { code, skill, attribute } }: Plan): boolean {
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

function sceneOf(table: Table, call: Call): CallScene {
  const { plan, paid } = call;
  const { title, code: own, remarks } = prepare(table, plan);
  const code = withDice(own, pointsIn(paid));
  const mayHelp = pointsIn(paid) < MAX_SPEND;
  const chance = (dice: number): number | null =>
    plan.target === null || !isWaiting(call) || !isReady(table, plan) || code.rolled > 50
      ? null
      : chanceOf(table, withDice(code, dice), plan.target);
  const now = chance(0);
  const sheet = call.open && !plan.approach.code ? sheetNumbered(table, plan.rollerId) : null;
  return {
    ...plan,
    roller: table.nameOf(plan.rollerId),
    phase: call.cancelled
      ? 'cancelled'
      : call.checkId !== null
        ? 'rolled'
        : call.needsApproval
          ? 'approval'
          : 'waiting',
    cause: causeOf(table, plan),
    label: plan.label?.said ?? null,
    title,
    code: isReady(table, plan) ? formatCode(code) : null,
    remarks,
    paid: payersOf(table, paid),
    chances: now === null ? null : { now, next: mayHelp ? chance(1) : null },
    mayHelp,
    maySwap: maySwap(table, call),
    options: sheet && optionsOf(table, table.need('characters', plan.rollerId), sheet),
  };
}

/** Everything on a call checks the phase, so that several people can act on it at once. */
function whileWaiting(action: Omit<Action<Call>, 'closed'>): Action<Call> {
  const closed: Action<Call>['closed'] = (_table, { state }) =>
    isWaiting(state) ? null : `That roll has been ${state.cancelled ? 'cancelled' : 'made'}.`;
  return { additive: true, closed, ...action };
}

function withApproach(call: Call, values: Partial<Approach>): Call {
  return { ...call, plan: { ...call.plan, approach: { ...call.plan.approach, ...values } } };
}

function chooseSkill({ table }: Change, call: Call, typed: string): Call {
  const { rollerId, approach } = call.plan;
  if (!typed) return withApproach(call, { skill: null, attribute: approach.attribute ?? 'Agility' });
  const character = table.need('characters', rollerId);
  const { skill, attribute } = approachOf(table, character, { skill: typed }, true);
  // A host who named the attribute meant it. An attack names none.
  const isReaction = call.plan.purpose?.type === 'threat' && call.plan.purpose.attack !== null;
  return withApproach(call, {
    skill,
    attribute: isReaction || skill === null ? (attribute ?? approach.attribute) : (approach.attribute ?? attribute),
  });
}

/** A roll that is posted before it is made, so that anyone can add a point. */
export const callCard: CardKind<Call, CallScene> = {
  ...callStore,
  logAs: 'points.call',
  shownOn: ({ plan }) => parentOf(plan.purpose),
  scene: (table, { state }) => sceneOf(table, state),
  actions: {
    help: whileWaiting({
      who: anyone,
      step(helping, { state }) {
        const { me } = helping.table;
        if (pointsIn(state.paid) >= MAX_SPEND)
          refuse(`A roll takes ${MAX_SPEND} points at most before it is made. Dice can still be bought after it.`);
        payPoints(helping, me, 1, 'a die');
        helping.log(line`${me} put a point into ${{ id: state.plan.rollerId }}’s roll.`);
        return { ...state, paid: [...state.paid, { by: me.id, points: 1, after: false }] };
      },
    }),
    unhelp: whileWaiting({
      who: anyone,
      step(taking, { state }) {
        const { me } = taking.table;
        const mine = pointsIn(state.paid.filter(({ by }) => by === me.id));
        if (mine === 0) refuse('You have no points in that roll.');
        refundPoints(taking, me, mine);
        taking.log(line`${me} took back ${mine} from ${{ id: state.plan.rollerId }}’s roll.`);
        return { ...state, paid: state.paid.filter(({ by }) => by !== me.id) };
      },
    }),
    skill: whileWaiting({
      who: ownerOrHost('choose the skill'),
      anyRevision: true,
      step: (choosing, { state }, input) =>
        chooseSkill(choosing, state, fieldOf(input, 'skill') || (input.values[0] ?? '').slice(1)),
    }),
    attribute: whileWaiting({
      who: ownerOrHost('choose the attribute'),
      anyRevision: true,
      step: ({ table }, { state }, { values: [typed = ''] }) =>
        withApproach(state, { attribute: attributeNamed(table, typed) }),
    }),
    adjust: whileWaiting({
      who: hostOnly('set the difficulty'),
      anyRevision: true,
      step(adjusting, { state }, input) {
        const { table } = adjusting;
        const target = readTarget(table, fieldOf(input, 'vs') || undefined);
        const overreach = (['penalty', 'die'] as const).find((one) => one === fieldOf(input, 'overreach'));
        const { plan } = withApproach(state, {
          modifier: readNumber(fieldOf(input, 'modifier') || '0', 'The modifier', -20, 20),
          overreach,
        });
        adjusting.log(
          line`${table.me} adjusted ${{ id: plan.rollerId }}’s roll${target !== null && ` to difficulty ${target}`}.`,
        );
        return { ...state, plan: { ...plan, target } };
      },
    }),
    swap: whileWaiting({
      who: ownerOrHost('use that Direct action'),
      step(swapping, { state, ownerId }) {
        const { plan } = state;
        if (plan.purpose?.type !== 'threat' || !maySwap(swapping.table, state))
          refuse('Only an unused Direct action can take the place of a reaction.');
        payPoints(swapping, swapping.table.memberNumbered(ownerId), SWAP_PRICE, 'the swap');
        useDirect(swapping, plan.rollerId);
        swapping.log(line`${{ id: plan.rollerId }} pays a point to meet the attack with a Direct action.`);
        return { ...state, plan: { ...plan, purpose: { ...plan.purpose, swapped: true } } };
      },
    }),
    allow: whileWaiting({
      who: hostOnly('allow that'),
      step(allowing, { state }) {
        allowing.log(line`${allowing.table.me} lets ${{ id: state.plan.rollerId }} overreach.`);
        return { ...state, needsApproval: false };
      },
    }),
    roll: whileWaiting({
      who: ownerOrHost('make that roll'),
      step(rolling, { state, ownerId }) {
        const { plan, paid } = state;
        if (state.needsApproval) refuse('That needs the Game Host’s approval first.');
        if (!isReady(rolling.table, plan)) refuse('Pick a skill from the sheet, or an attribute, first.');
        rememberGuard(rolling, plan);
        return { ...state, checkId: rollPlan(rolling, plan, paid, ownerId, { called: true }) };
      },
    }),
    cancel: whileWaiting({
      // A roll that the host called for is not the player's to wave away.
      who: (table, { state, ownerId }) => requireSelfOrHost(table, state.open ? null : ownerId, 'cancel that roll'),
      step(cancelling, { state, ownerId }) {
        const { rollerId, purpose } = state.plan;
        const swapped = purpose?.type === 'threat' && purpose.swapped;
        for (const { by, points } of state.paid) refundPoints(cancelling, { id: by }, points);
        if (swapped) refundPoints(cancelling, { id: ownerId }, SWAP_PRICE);
        if (swapped || purpose?.type === 'direct') returnDirect(cancelling, rollerId);
        cancelling.log(
          line`${cancelling.table.me} cancelled ${{ id: rollerId }}’s roll${(swapped || state.paid.length > 0) && ', and its points went back'}.`,
        );
        return { ...state, cancelled: true };
      },
    }),
  },
};
