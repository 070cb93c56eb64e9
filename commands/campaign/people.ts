import { choice, flag, optional, person, role, text } from '../../src/discord/options.ts';
import { handOver } from '../../src/play/casting.ts';
import { suggestCharacters } from '../../src/play/characters.ts';
import { changeSetting } from '../../src/play/configure.ts';
import { changeHosts, claimHostSeat } from '../../src/play/hosts.ts';
import { markPlayer } from '../../src/play/party.ts';
import { summaryOf } from '../../src/play/status.ts';
import { refuse } from '../../src/refusal.ts';
import { hostsView } from '../../src/views/campaign.ts';
import { type Controls, command } from '../shared/command.ts';
import { happened, whisper } from '../shared/reply.ts';
import { statusOf } from './status.ts';

export const host = command({
  name: 'host',
  description: 'See who hosts, or add and remove hosts',
  options: {
    add: optional(person('Make this person a host')),
    remove: optional(person('Take this person off the hosts')),
    role: optional(role('Everyone with this role is a host')),
    no_role: optional(flag('Stop using a host role')),
  },
  run(table, { add, remove, role: roleId, no_role: noRole }) {
    if (!add && !remove && !roleId && !noRole) return whisper(hostsView(summaryOf(table)));
    if (roleId && noRole) refuse('Give either a role or no_role, not both.');
    changeHosts(table, { add, remove, role: noRole ? null : roleId });
    return happened();
  },
});

export const party = command({
  name: 'party',
  description: 'Hosts: mark a player in, away or gone, hand over a character, or close the table',
  options: {
    player: optional(person('The player to mark, or to hand a character to')),
    mark: optional(choice('Where they stand', { in: 'In', away: 'Away', gone: 'Gone' })),
    character: optional(text('The character to hand to them')),
    newcomers: optional(choice('Whether people can join by playing', { open: 'Open', closed: 'Closed' })),
  },
  suggest: { character: (table, typed) => suggestCharacters(table, typed) },
  run(table, { player, mark, character, newcomers }) {
    if (!player && !mark && !character && !newcomers) return whisper(statusOf(table, 0));
    if (!player && (mark || character)) refuse('Say which player you mean, in the player option.');
    if (player && !mark && !character)
      refuse('Mark that player in, away or gone, or name a character to hand to them.');
    if (newcomers) changeSetting(table, 'newcomers', String(newcomers === 'open'));
    if (player && mark) markPlayer(table, player, mark);
    if (player && character) handOver(table, character, player);
    return happened();
  },
});

export const peopleControls: Controls = {
  host(table) {
    claimHostSeat(table);
    return happened();
  },
};
