import { isSkillRoll, modifierOf } from '../../../rules/roll.ts';
import { change } from '../../change.ts';
import { activeCharacter } from '../../characters.ts';
import { rollDice } from '../../dice-card.ts';
import { join } from '../../party.ts';
import { keeperOf, throwDice } from '../../rolls.ts';
import type { Member, Table } from '../../table.ts';
import { readTyped } from './named-roll.ts';
import { dealCheck, keptOf, payBefore, situationRemarks } from './rolling.ts';

/** `/roll` in a Chronicles campaign. */
export function rollTyped(table: Table, member: Member, text: string, secret: boolean): void {
  const character = activeCharacter(table, member.id);
  const { request, prepared } = readTyped(table, character, text);
  if (!isSkillRoll(request) || request.repeats > 1) {
    rollDice(table, member, { ...request, label: request.label || (prepared?.title ?? '') }, secret);
    return;
  }

  join(table, member);
  change(table, 'roll', (rolling) => {
    rolling.secret = secret;
    const paid = payBefore(rolling, member, request.spend);
    for (const roll of throwDice(rolling, request)) {
      prepared?.remarks.push(...situationRemarks(modifierOf(roll) - prepared.code.modifier));
      const rolled = { rollerId: (character ?? member).id, label: table.said(request.label), attempt: 1, roll, paid };
      dealCheck(rolling, { ...rolled, ...(prepared && keptOf(prepared)) }, keeperOf(rolling, member).id);
    }
  });
}
