import { refuse } from '../refusal.ts';
import { readCard, recentCards, updateCard } from './cards/cards.ts';
import { maySeeSecret } from './cards/dispatch.ts';
import type { CardKind, Correction } from './cards/kind.ts';
import { change } from './change.ts';
import { mayHost, requireHost } from './hosts.ts';
import { dealingOf } from './log.ts';
import { type Named, resolveName } from './names.ts';
import { resultOf } from './rolls.ts';
import type { CardRow, Table } from './table.ts';

type KindOf = (row: CardRow) => CardKind<unknown>;

/** The latest rolls that a host could correct, newest first. */
export function correctableRolls(table: Table, kindOf: KindOf): (Named & { row: CardRow })[] {
  const found: (Named & { row: CardRow })[] = [];
  if (!mayHost(table)) return found;
  for (const row of recentCards(table, 500)) {
    const kind = kindOf(row);
    const [roll] = kind.rolls?.of(readCard(kind, row).state) ?? [];
    if (!roll || (row.secret && !maySeeSecret(table, row))) continue;
    const [roller] = table.speak(dealingOf(table, row)?.line ?? []).filter((part) => typeof part === 'object');
    if (
      found.push({
        id: row.id,
        name: `${roller?.name ?? table.nameOf(row.ownerId)}: ${roll.code}, ${resultOf(roll)}`,
        row,
      }) === 25
    )
      break;
  }
  return found;
}

/** The dice stay; the outcome, and whatever follows from it, is worked out again. */
export function correct(table: Table, kindOf: KindOf, typed: string | undefined, correction: Correction): void {
  requireHost(table, 'correct a roll');
  if (correction.target === undefined && correction.modifier === undefined)
    refuse('Give the roll a new vs, a new modifier, or both.');
  const rolls = correctableRolls(table, kindOf);
  const { row } = typed
    ? resolveName(typed, rolls, 'recent roll')
    : (rolls[0] ?? refuse('There is no roll to correct yet.'));
  const kind = kindOf(row);
  const card = readCard(kind, row);
  change(table, 'roll.correct', (correcting) => {
    correcting.cardId = row.id;
    correcting.secret = row.secret;
    updateCard(correcting, kind, card, kind.rolls?.correct(correcting, card, correction));
  });
}
