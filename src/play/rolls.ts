import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { isPool } from '../dice/roll.ts';
import { refuse } from '../refusal.ts';
import { correctRoll, makeRolls, type Roll, type RollRequest, type RollRules, readRoll } from '../rules/roll.ts';
import { OUTCOME_WORDS } from '../rules/words.ts';
import { saidSchema } from '../store/stored.ts';
import { clip, signed } from '../wording.ts';
import type { Correction } from './cards/kind.ts';
import type { Change } from './change.ts';
import { activeCharacter } from './characters.ts';
import { whoHosts } from './hosts.ts';
import { type Line, line } from './line.ts';
import type { Member, Table } from './table.ts';
import type { World } from './world.ts';

/** What every card of rolls stores, beside the rolls. */
export const rolledSchema = z.object({
  /** A character, or a member who has none. */
  rollerId: z.int(),
  label: saidSchema.nullable(),
  /** Above 1 after "Roll again". */
  attempt: z.int(),
  rolledAgain: z.boolean().optional(),
  corrected: z.boolean().optional(),
});
export type Rolled = z.infer<typeof rolledSchema>;

/** The top of any card of rolls. */
export interface RollHeading {
  roller: string;
  label: string | null;
  attempt: number;
  corrected: boolean;
}

export function headingOf(table: Table, { rollerId, label, attempt, corrected = false }: Rolled): RollHeading {
  return { roller: table.nameOf(rollerId), label: label?.said ?? null, attempt, corrected };
}

export function rollRulesOf({ game, settings }: Table): RollRules {
  return game === 'chronicles' ? { game, edge: settings.edge, explodingDamage: settings.explodingDamage } : { game };
}

/** Whose name a member's roll is shown under. */
export function rollerFor(table: Table, member: Member): { id: number } {
  return activeCharacter(table, member.id) ?? member;
}

/** Whose card a roll is. A host who rolls for someone in secret keeps it from them too. */
export function keeperOf({ secret, table }: Change, player: Member): Member {
  return secret ? table.me : player;
}

/** Rolls what was asked for, or records the faces that were entered instead. */
export function throwDice(rolling: Change, request: RollRequest): Roll[] {
  const { table } = rolling;
  if (request.entered) {
    if (!table.settings.enteredDice)
      refuse(
        `This campaign does not take faces from real dice. Leave out “rolled …”, or ask ${whoHosts(table)} to allow it.`,
      );
    rolling.enter(request.entered);
  }
  return makeRolls(request, rolling.faces);
}

/** For the log: "Yes, but… 13 vs 12". */
export function resultOf({ outcome, total, target, entered }: Roll): string {
  const against = target === null ? '' : ` vs ${target}`;
  return `${outcome ? `${OUTCOME_WORDS[outcome]} ` : ''}${total}${against}${entered ? ' (entered)' : ''}`;
}

function correctionText({ target, modifier }: Correction): string {
  return [target !== undefined && `difficulty ${target}`, modifier !== undefined && `modifier ${signed(modifier)}`]
    .filter(Boolean)
    .join(', ');
}

/** The same dice, graded again, with the log's line for it. */
export function corrected(correcting: Change, rolled: Rolled, rolls: Roll[], correction: Correction): Roll[] {
  const { table } = correcting;
  const regraded = rolls.map((roll) => correctRoll(roll, correction, rollRulesOf(table)));
  const results: Line = [regraded.map(resultOf).join(', ')];
  correcting.announce(
    line`${table.me} corrected ${{ id: rolled.rollerId }}’s roll to ${correctionText(correction)}: ${results}.`,
  );
  return regraded;
}

/** With no campaign to name the game, it is Chronicles, unless the roll is one that only RetroFantasy has. */
export function readLoose(text: string): RollRequest {
  return readRoll(text, { game: /\bdefen[dcs]/i.test(text.slice(0, 16)) ? 'retrofantasy' : 'chronicles' });
}

/** Outside any campaign there are only dice: nothing is stored and there are no points. */
export function rollLoose(world: World, text: string): { rolls: Roll[]; label: string } {
  const request = readLoose(text);
  if (request.spend > 0)
    refuse('Points belong to a campaign, and there is none here. Leave out “spend”, or roll on your server.');
  return { rolls: makeRolls(request, world.dice(randomUUID())), label: request.label };
}

/** For the log: "2K1: 10→3, 4". */
export function facesOf({ code, parts }: Roll): string {
  const dice = parts.filter(isPool).flatMap((pool) => pool.dice.map(({ chain }) => chain.join('→')));
  return clip(`${code}: ${dice.join(', ')}`, 100);
}
