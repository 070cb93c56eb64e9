import type { Message } from '../src/message.ts';
import { GAME_NAMES, switchGame } from '../src/play/campaigns.ts';
import { fieldOf } from '../src/play/cards/kind.ts';
import { NAME_LIMIT } from '../src/play/characters.ts';
import { claimHostSeat, isHostless } from '../src/play/hosts.ts';
import { rollLoose } from '../src/play/rolls.ts';
import { rollMessage } from '../src/views/roll.ts';
import { beginView, gamesView, nameForm, TRIAL_ROLL, trialView, welcomeView } from '../src/views/welcome.ts';
import { draftCharacter, makeQuickly } from './character.ts';
import type { Controls } from './shared/command.ts';
import { addressed, HERE } from './shared/custom-id.ts';
import { ask, happened, replace, whisper } from './shared/reply.ts';
import { sheetOf } from './sheet.ts';

export const welcome: Message = addressed(welcomeView(), HERE);

export const welcomeControls: Controls = {
  /** Outside the campaign, which stays unplayed and so can still change its game. */
  try: ({ world, asker }) =>
    whisper(
      trialView(
        rollMessage(
          { roller: asker.user.name, label: null, attempt: 1, corrected: false },
          rollLoose(world, TRIAL_ROLL).rolls,
        ),
      ),
    ),

  game(table, { args: [game] }) {
    if (game !== 'chronicles' && game !== 'retrofantasy') return whisper(gamesView(table.game));
    if (isHostless(table)) claimHostSeat(table);
    if (game !== table.game) switchGame(table, game);
    return replace({
      ...beginView(game),
      content: `The game is ${GAME_NAMES[game]}. Now make a character, or leave that to your players.`,
    });
  },

  begin(table, press) {
    const [way] = press.args;
    if (!way) return whisper(beginView(table.game));
    if (way === 'quick') return replace(sheetOf(table, makeQuickly(table, table.me, undefined)));
    if (!press.submitted) return ask(nameForm(NAME_LIMIT));
    draftCharacter(table, fieldOf(press, 'name'));
    return happened();
  },
};
