import { refuse } from '../../../refusal.ts';
import type { Approach } from '../../../rules/chronicles/check.ts';
import { MAX_SPEND } from '../../../rules/chronicles/roll.ts';
import { anyone, hostOnly, ownerOrHost } from '../../cards/guards.ts';
import { type Action, type Card, type CardKind, fieldOf } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { requireSelfOrHost } from '../../hosts.ts';
import { line } from '../../line.ts';
import { readNumber } from '../../numbers.ts';
import { readTarget } from '../../targets.ts';
import { attributeNamed } from '../character/sheets.ts';
import { tellContest } from '../contest.ts';
import { fightOn, rememberGuard, returnDirect, useDirect } from '../fight/state.ts';
import { payPoints, refundPoints } from '../points.ts';
import { approachOf, requireNoTypo, rollablesOf } from './approach.ts';
import { type CallScene, callScene, isReady, maySwap } from './call-scene.ts';
import { rollPlan } from './rolling.ts';
import { type Call, callStore, isWaiting, parentOf, pointsIn } from './states.ts';

const SWAP_PRICE = 1;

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
  requireNoTypo(typed, rollablesOf(table, character));
  const { skill, attribute } = approachOf(table, character, { skill: typed }, true);
  // A host who named the attribute meant it. An attack names none.
  const isReaction = call.plan.purpose?.type === 'threat' && call.plan.purpose.attack !== null;
  return withApproach(call, {
    skill,
    attribute: isReaction || skill === null ? (attribute ?? approach.attribute) : (approach.attribute ?? attribute),
  });
}

function roll(rolling: Change, card: Card<Call>): Call {
  const { plan, paid, remark, open, needsApproval } = card.state;
  if (needsApproval) refuse('That needs the Game Host’s approval first.');
  if (!isReady(rolling.table, plan)) refuse('Pick a skill from the sheet, or an attribute, first.');
  rememberGuard(rolling, plan);
  // What a host calls for, such as a roll to stay standing, must not use up the roller's turn.
  const checkId = rollPlan(rolling, plan, paid, card.ownerId, { called: true, remark, ...(open && { direct: false }) });
  return tellContest(rolling, callStore, { ...card, state: { ...card.state, checkId } }, plan.purpose);
}

function cancel(cancelling: Change, card: Card<Call>): Call {
  const { plan, paid, swap } = card.state;
  const { rollerId, purpose } = plan;
  const swapped = purpose?.type === 'threat' && purpose.swapped;
  for (const { by, points } of paid) refundPoints(cancelling, { id: by }, points);
  if (swapped) {
    refundPoints(cancelling, { id: swap?.by ?? card.ownerId }, SWAP_PRICE);
    returnDirect(cancelling, rollerId, swap?.round);
  }
  if (purpose?.type === 'direct') returnDirect(cancelling, rollerId, purpose.round);
  const refunded = (swapped || paid.length > 0) && ', and its points went back';
  cancelling.log(line`${cancelling.table.me} cancelled ${{ id: rollerId }}’s roll${refunded}.`);
  return tellContest(cancelling, callStore, { ...card, state: { ...card.state, cancelled: true } }, purpose);
}

/** A roll that is posted before it is made, so that anyone can add a point. */
export const callCard: CardKind<Call, CallScene> = {
  ...callStore,
  logAs: 'points.call',
  shownOn: ({ plan }) => parentOf(plan.purpose),
  scene: (table, { state }) => callScene(table, state),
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
        if (target === null && state.plan.target !== null && state.plan.purpose)
          refuse('Something hangs on that roll, so it needs a difficulty. Give a number, or a name such as hard.');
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
        const round = fightOn(swapping.table)?.state.round;
        if (plan.purpose?.type !== 'threat' || !round || !maySwap(swapping.table, state))
          refuse('Only an unused Direct action can take the place of a reaction.');
        payPoints(swapping, swapping.table.memberNumbered(ownerId), SWAP_PRICE, 'the swap');
        useDirect(swapping, plan.rollerId);
        swapping.log(line`${{ id: plan.rollerId }} pays a point to meet the attack with a Direct action.`);
        const purpose = { ...plan.purpose, swapped: true };
        return { ...state, plan: { ...plan, purpose }, swap: { by: ownerId, round } };
      },
    }),
    allow: whileWaiting({
      who: hostOnly('allow that'),
      step(allowing, { state }) {
        allowing.log(line`${allowing.table.me} allows the cost of ${{ id: state.plan.rollerId }}’s ability.`);
        return { ...state, needsApproval: false };
      },
    }),
    roll: whileWaiting({ who: ownerOrHost('make that roll'), step: roll }),
    cancel: whileWaiting({
      // A roll that the host called for is not the player's to wave away.
      who: (table, { state, ownerId }) => requireSelfOrHost(table, state.open ? null : ownerId, 'cancel that roll'),
      step: cancel,
    }),
  },
};
