import type { Message, Modal } from '../message.ts';
import type { Game } from '../rules/game.ts';
import { GAME_NAMES } from '../rules/words.ts';
import { button, control, rows } from './components.ts';
import { modal, textField } from './modals.ts';
import { lines, subtext } from './text.ts';

export const TRIAL_ROLL = '2K1+2 vs 7';

export function welcomeView(): Message {
  return {
    content: lines(
      'I run **Chronicles RPG** and **RetroFantasy**: you tell the story, and I do the sums.',
      subtext('Nothing needs setting up. `/help` shows what you can do at any time.'),
    ),
    components: rows(
      button('Try a roll', control('try')),
      button('Pick the game', control('game')),
      button('Make a character', control('begin'), 'primary'),
    ),
  };
}

export function trialView(roll: Message): Message {
  return {
    ...roll,
    content: lines(
      roll.content,
      subtext(`That was \`/roll ${TRIAL_ROLL}\`: two d10, keep the best, add 2, and aim for 7.`),
    ),
  };
}

export function gamesView(current: Game): Message {
  const pick = (game: Game): ReturnType<typeof button> =>
    button(GAME_NAMES[game], control('game', game), game === current ? 'primary' : 'plain');
  return {
    content: lines(
      '**Chronicles RPG**: light and cinematic, for any setting. Players roll, and spend points to shape the story.',
      '**RetroFantasy**: old-school fantasy, with stats, hit locations and experience.',
      subtext('Whoever picks becomes the host, if there is none yet.'),
    ),
    components: rows(pick('chronicles'), pick('retrofantasy')),
  };
}

export function beginView(game: Game): Message {
  return {
    content: `A character for ${GAME_NAMES[game]}. Either kind can be changed later.`,
    components: rows(
      button('Ready-made, at once', control('begin', 'quick'), 'primary'),
      button('Step by step', control('begin', 'guided')),
    ),
  };
}

export function nameForm(limit: number): Modal {
  return modal('Make a character', control('begin', 'guided'), textField('name', 'Name', { max: limit }));
}
