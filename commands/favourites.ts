import { text } from '../src/discord/options.ts';
import type { Message } from '../src/message.ts';
import { activeCharacter } from '../src/play/characters.ts';
import { favouriteRolls as chroniclesFavourites } from '../src/play/chronicles/check/named-roll.ts';
import { requireSelfOrHost } from '../src/play/hosts.ts';
import { suggestNames } from '../src/play/names.ts';
import { favouriteRolls as retrofantasyFavourites } from '../src/play/retrofantasy/typed-roll.ts';
import { forgetRoll, ownSavedRolls, savedRollsOf, saveRoll } from '../src/play/saved-rolls.ts';
import type { Member, Table } from '../src/play/table.ts';
import { refuse } from '../src/refusal.ts';
import { movedView } from '../src/views/card.ts';
import { panelView } from '../src/views/favourites.ts';
import { readTyped, rollFor } from './roll.ts';
import { byGame, type Controls, command, group } from './shared/command.ts';
import { happened, playing, say } from './shared/reply.ts';

const favouritesOf = byGame({ chronicles: chroniclesFavourites, retrofantasy: retrofantasyFavourites });

function panelOf(table: Table, member: Member): Message {
  const character = activeCharacter(table, member.id);
  const rolls = [
    ...savedRollsOf(table, member.id).map(({ name }) => name),
    ...(character ? favouritesOf(table, character) : []),
  ];
  if (rolls.length === 0)
    refuse('There is nothing to put on a panel yet. Save a roll with `/favourites save`, or make a character.');
  return panelView({ memberId: member.id, owner: character ?? member, rolls });
}

function ownPanel(table: Table, memberId: string | undefined): Member {
  requireSelfOrHost(table, Number(memberId), 'use that panel');
  return table.memberNumbered(Number(memberId));
}

const save = command({
  name: 'save',
  description: 'Save a roll under a name, to use in /roll and on your panel',
  options: { name: text('Such as sneak', 40), dice: text('Anything that /roll takes', 200) },
  run: playing((table, { name, dice }) =>
    saveRoll(table, name, dice, (typed) => readTyped(table, activeCharacter(table), typed).request),
  ),
});

const remove = command({
  name: 'remove',
  description: 'Remove a saved roll',
  options: { name: text('Which one') },
  suggest: { name: (table, typed) => suggestNames(typed, ownSavedRolls(table)) },
  run: playing((table, { name }) => forgetRoll(table, name)),
});

const panel = command({
  name: 'panel',
  description: 'Post your saved rolls and best skills as buttons',
  run: (table) => say(panelOf(table, table.me)),
});

export const favourites = group('favourites', 'Saved rolls, and a panel of one-tap rolls', [panel, save, remove]);

export const favouritesControls: Controls = {
  tap(table, { args: [memberId, ownerId, ...typed] }) {
    const member = ownPanel(table, memberId);
    if ((activeCharacter(table, member.id) ?? member).id !== Number(ownerId)) {
      refuse(
        `That panel is for a character that ${member.name} is not playing now. Post a new one with \`/favourites panel\`.`,
      );
    }
    rollFor(table, member, typed.join(':'), false);
    return happened();
  },
  panel: (table, { args: [memberId] }) => ({
    type: 'replace',
    message: movedView(),
    followedBy: panelOf(table, ownPanel(table, memberId)),
  }),
};
