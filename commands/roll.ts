import { flag, optional, person, text } from '../src/discord/options.ts';
import { readTyped as readChronicles } from '../src/play/chronicles/check/named-roll.ts';
import { rollTyped as rollChronicles } from '../src/play/chronicles/check/typed-roll.ts';
import { diceCard } from '../src/play/dice-card.ts';
import { actingFor } from '../src/play/hosts.ts';
import type { RollRequest } from '../src/play/odds.ts';
import { readTyped as readRetroFantasy, rollTyped as rollRetroFantasy } from '../src/play/retrofantasy/typed-roll.ts';
import { rollLoose } from '../src/play/rolls.ts';
import { usingSavedRolls } from '../src/play/saved-rolls.ts';
import type { Character, Member, Table } from '../src/play/table.ts';
import { diceView, rollMessage } from '../src/views/roll.ts';
import { cardFace } from './shared/card.ts';
import { byGame, command } from './shared/command.ts';
import { happened } from './shared/reply.ts';

const rollTyped = byGame({ chronicles: rollChronicles, retrofantasy: rollRetroFantasy });

/** What a text would roll, without rolling it. `title` is what it took from the sheet. */
export const readTyped = byGame<[Character | undefined, string], { request: RollRequest; title?: string | null }>({
  chronicles(table, character, typed) {
    const { request, prepared } = readChronicles(table, character, typed);
    return { request, title: prepared?.title };
  },
  retrofantasy(table, character, typed) {
    const { request, trial } = readRetroFantasy(table, character, typed);
    return { request, title: trial?.name };
  },
});

export function rollFor(table: Table, member: Member, typed: string, secret: boolean): void {
  usingSavedRolls(table, member.id, typed, (dice) => rollTyped(table, member, dice, secret));
}

export const roll = command({
  name: 'roll',
  description: 'Roll dice',
  options: {
    // Discord's own limit, so that the notation's refusal explains ours.
    dice: text('Such as 2K1+2 vs 12, or 3d6+2', 6000),
    secret: optional(flag('Show the roll only to you and the hosts')),
    for: optional(person('Hosts: roll for this player')),
  },
  run(table, { dice, secret = false, for: player }) {
    rollFor(table, actingFor(table, player), dice, secret);
    return happened();
  },
  runAnywhere(world, user, { dice, secret = false }) {
    const { rolls, label } = rollLoose(world, dice);
    return { message: rollMessage({ roller: user.name, label, attempt: 1, corrected: false }, rolls), private: secret };
  },
});

export const diceFace = cardFace(diceCard, { view: diceView });
