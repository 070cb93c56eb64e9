import { isSkillRoll, readRoll } from '../../rules/roll.ts';
import { change } from '../change.ts';
import { rollDice } from '../dice-card.ts';
import { join } from '../party.ts';
import { rollerFor, rollRulesOf, throwDice } from '../rolls.ts';
import type { Member, Table } from '../table.ts';
import { dealCheck } from './check.ts';
import { payPoints } from './points.ts';

/** `/roll` in a Chronicles campaign. */
export function rollTyped(table: Table, member: Member, text: string, secret: boolean): void {
  const request = readRoll(text, rollRulesOf(table));
  if (!isSkillRoll(request) || request.repeats > 1) {
    rollDice(table, member, request, secret);
    return;
  }

  join(table, member);
  change(table, 'roll', (rolling) => {
    rolling.secret = secret;
    const { spend } = request;
    if (spend > 0) payPoints(rolling, member, spend, `“spend ${spend}”`);
    const paid = spend > 0 ? [{ by: member.id, points: spend, after: false }] : [];
    for (const roll of throwDice(rolling, request)) {
      dealCheck(
        rolling,
        { rollerId: rollerFor(table, member).id, label: table.said(request.label), attempt: 1, roll, paid },
        member.id,
      );
    }
  });
}
