import type { Game } from '../../rules/game.ts';
import { capitalised } from '../../wording.ts';
import { lines } from '../text.ts';

interface Described {
  description: string;
}

/** A command or a subcommand, as Discord is told of it. */
export interface Usage extends Described {
  /** Such as "gh award". */
  name: string;
  options: (Described & { name: string; required?: boolean })[];
}

const GAME_PREFIX = /^(Chronicles|RetroFantasy): /;

/** A command or an option whose description starts with a game's name is that game's alone. */
export function appliesTo(game: Game, { description }: Described): boolean {
  return (GAME_PREFIX.exec(description)?.[1]?.toLowerCase() ?? game) === game;
}

const unprefixed = ({ description }: Described): string => capitalised(description.replace(GAME_PREFIX, ''));

/** What a command does, with the options that this game has. */
export function usageText(game: Game, usage: Usage): string {
  const options = usage.options
    .filter((option) => appliesTo(game, option))
    .map((option) => `- **${option.name}**${option.required ? ' (needed)' : ''}: ${unprefixed(option)}`);
  return lines(`${unprefixed(usage)}.`, ...options);
}
