// From a plan to a card: the one way that every check is made, whatever asked for it.

import { refuse } from '../../../refusal.ts';
import { type Dice, diceFor, MOST_SITUATIONAL } from '../../../rules/chronicles/check.ts';
import { withDice } from '../../../rules/chronicles/damage.ts';
import { hitsTaken } from '../../../rules/chronicles/harm.ts';
import { MAX_SPEND, rollCode } from '../../../rules/chronicles/roll.ts';
import { count, signed } from '../../../wording.ts';
import { rollAmount } from '../../amount.ts';
import { dealCard } from '../../cards/cards.ts';
import { fieldOf, type Input } from '../../cards/kind.ts';
import type { Change } from '../../change.ts';
import { aside, line } from '../../line.ts';
import { readNumber } from '../../numbers.ts';
import { keeperOf, resultOf } from '../../rolls.ts';
import type { Character, Member, Table } from '../../table.ts';
import { gaugeOf, isDead, sheetNumbered, traitCalled } from '../character/sheets.ts';
import { noteCheck, penaltyToReact } from '../fight/state.ts';
import { inflict } from '../harm/inflict.ts';
import { noteSurvival } from '../harm/states.ts';
import { payPoints } from '../points.ts';
import { HEALTH, PSYCHE } from '../pool-names.ts';
import { approachOf } from './approach.ts';
import { type Check, callStore, checkStore, type Paid, type Plan, pointsIn } from './states.ts';
import { settleTally } from './tally.ts';

export interface Prepared extends Dice {
  remarks: string[];
  skill: Check['skill'];
}

export function situationRemarks(modifier: number): string[] {
  return Math.abs(modifier) > MOST_SITUATIONAL
    ? [`Modifier ${signed(modifier)}: the book keeps to ±${MOST_SITUATIONAL}`]
    : [];
}

/** The dice that a plan comes to as things stand now, before any points. */
export function prepare(table: Table, plan: Pick<Plan, 'rollerId' | 'approach' | 'purpose'>): Prepared {
  const { rollerId, approach, purpose } = plan;
  const { unskilledPenalty, damage, hitPenalty } = table.settings;
  const sheet = sheetNumbered(table, rollerId);
  const { code, title } = diceFor(sheet, approach, unskilledPenalty);

  const gauges = sheet ? [gaugeOf(table, { id: rollerId }, HEALTH), gaugeOf(table, { id: rollerId }, PSYCHE)] : [];
  const hurt = damage === 'hits' && gauges.some((gauge) => hitsTaken(gauge) >= 2) ? hitPenalty : 0;
  const reaction = penaltyToReact(table, rollerId, purpose);
  const remarks = [
    ...situationRemarks(approach.modifier),
    ...(approach.overreach ? [`Skillset stretched: ${approach.overreach === 'die' ? 'one die fewer' : '−5'}`] : []),
    ...(reaction ? [`Another reaction this round: ${signed(reaction)}`] : []),
    ...(gauges.some(({ value }) => value <= 0)
      ? [isDead(table, { id: rollerId }) ? 'Rolled while dead' : 'Rolled while down']
      : []),
    ...(hurt ? [`Two hits taken: ${signed(hurt)}`] : []),
  ];
  const skill =
    sheet && approach.skill !== null
      ? { name: approach.skill, rank: traitCalled(sheet, approach.skill)?.rank ?? null }
      : undefined;
  return { title, code: { ...code, modifier: code.modifier + hurt + reaction }, remarks, skill };
}

/** Logs a roll that has been made, marks its tally and puts its card on the table. */
export function dealCheck(rolling: Change, rolled: Check, ownerId: number): number {
  const { rollerId, roll, title, attempt, label, paid } = rolled;
  const spent = pointsIn(paid);
  const details = `${title ? `${title}, ` : ''}${roll.code}${attempt > 1 ? `, attempt ${attempt}` : ''}${spent > 0 ? `, with ${count(spent, 'point')}` : ''}`;
  rolling.log(line`${{ id: rollerId }} rolled ${details}${aside(label)}: ${resultOf(roll)}.`);
  const check = settleTally(rolling, { ...rolled, ...noteCheck(rolling, rolled) });
  noteSurvival(rolling, check);
  const { id } = dealCard(rolling, checkStore, check, ownerId);
  // Whatever card asked for it, the log files it as this roll.
  rolling.kind = 'roll';
  rolling.cardId = id;
  return id;
}

/** What a check keeps of its preparation. Empty parts are left out, since it is stored twice for every roll. */
export function keptOf({ title, remarks, skill }: Prepared): Pick<Check, 'title' | 'remarks' | 'skill'> {
  return { title: title ?? undefined, remarks: remarks.length > 0 ? remarks : undefined, skill };
}

export function rollPlan(
  rolling: Change,
  plan: Plan,
  paid: Paid,
  ownerId: number,
  { remark, ...more }: Pick<Check, 'called' | 'direct'> & Pick<Manner, 'remark'>,
): number {
  const { rollerId, target, label, purpose } = plan;
  const prepared = prepare(rolling.table, plan);
  if (remark) prepared.remarks.push(remark);
  const roll = rollCode(
    withDice(prepared.code, pointsIn(paid)),
    { target, edge: rolling.table.settings.edge },
    rolling.faces,
  );
  const check = {
    rollerId,
    label,
    attempt: 1,
    roll,
    paid,
    ...keptOf(prepared),
    purpose: purpose ?? undefined,
    ...more,
  };
  const cardId = dealCheck(rolling, check, ownerId);
  if (purpose?.type === 'part' && purpose.stamina) {
    const { amount, dice } = rollAmount(rolling, purpose.stamina);
    rolling.announce(
      inflict(
        rolling,
        rolling.table.need('characters', rollerId),
        { vital: HEALTH, amount, lethal: false },
        ` to the effort${dice}`,
      ),
    );
  }
  return cardId;
}

export function payBefore(paying: Change, payer: Member, spend: number): Paid {
  if (spend > MAX_SPEND) refuse(`At most ${MAX_SPEND} points can go into a roll before it is made.`);
  if (spend === 0) return [];
  payPoints(paying, payer, spend, `adding ${count(spend, 'die', 'dice')}`);
  return [{ by: payer.id, points: spend, after: false }];
}

/** Whose roll it is: the character's player, or the host who moves an NPC. */
export function playerOf(table: Table, character: Character | undefined): Member {
  return (character?.playerId && table.get('members', character.playerId)) || table.me;
}

export interface Manner {
  spend?: number;
  /** Posts the roll before it is made, so that others can add points. */
  askHelp?: boolean;
  needsApproval?: boolean;
  remark?: string;
}

/** Rolls at once, or posts the roll for help first. Returns the number of the card. */
export function beginCheck(
  beginning: Change,
  plan: Plan,
  player: Member,
  { spend = 0, askHelp, needsApproval = false, remark }: Manner,
): number {
  const paid = payBefore(beginning, player, spend);
  if (!askHelp && !needsApproval) return rollPlan(beginning, plan, paid, keeperOf(beginning, player).id, { remark });
  if (beginning.secret)
    refuse('Nobody can help with a roll that they cannot see. Leave out ask_help, or roll in the open.');
  beginning.kind = 'points.call';
  beginning.log(
    line`${{ id: plan.rollerId }} is about to roll${aside(plan.label)}${spend > 0 && `, with ${count(spend, 'point')}`}.`,
  );
  return dealCard(
    beginning,
    callStore,
    { plan, paid, open: false, needsApproval, remark, checkId: null, cancelled: false },
    player.id,
  ).id;
}

/** The answer to the form that contests, challenges and fights share. */
export function beginFromForm(
  beginning: Change,
  character: Character,
  input: Input,
  { remark, ...rest }: Pick<Plan, 'target' | 'label' | 'purpose'> & Pick<Manner, 'remark'>,
): number {
  const { table } = beginning;
  const [skill, attribute, modifier, points] = ['skill', 'attribute', 'modifier', 'points'].map((name) =>
    fieldOf(input, name),
  );
  if (!skill && !attribute) refuse('Pick a skill, an attribute or both.');
  const approach = approachOf(table, character, {
    skill,
    attribute,
    modifier: readNumber(modifier || '0', 'The modifier', -20, 20),
  });
  const manner = points === 'help' ? { askHelp: true } : { spend: readNumber(points || '0', 'Points', 0, MAX_SPEND) };
  return beginCheck(beginning, { rollerId: character.id, approach, ...rest }, playerOf(table, character), {
    ...manner,
    remark,
  });
}
