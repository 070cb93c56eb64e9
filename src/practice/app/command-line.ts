import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Command, CommandOption } from '../limits/commands.ts';

/** A command that can be run: `roll`, or `gh award`. */
export interface Runnable {
  command: Command;
  /** The group and subcommand, if any. */
  branches: CommandOption[];
  name: string;
  description: string;
  options: CommandOption[];
}

/** The text typed for one option. `start` and `end` span it in the line, without its `name:`. */
export interface Typed {
  option: CommandOption;
  text: string;
  start: number;
  end: number;
}

export interface Line {
  runnable: Runnable;
  typed: Typed[];
  /** Bare text that no option was left to take. */
  stray?: string;
}

export function runnablesOf(commands: Command[]): Runnable[] {
  const descend = (command: Command, branches: CommandOption[]): Runnable[] => {
    const { description, options } = branches.at(-1) ?? command;
    const deeper = (options ?? []).filter(({ type }) => type <= OptionType.SubcommandGroup);
    if (deeper.length > 0) return deeper.flatMap((branch) => descend(command, [...branches, branch]));
    const name = [command, ...branches].map((part) => part.name).join(' ');
    return [{ command, branches, name, description, options: options ?? [] }];
  };
  return commands.flatMap((command) => descend(command, []));
}

/**
 * Splits `/gh award 2 player:@ana`. Only the command's own option names count as `name:`, each once, so other colons
 * are text. Bare text goes to the first option that is not named. Undefined when the line names no command.
 */
export function readLine(line: string, runnables: Runnable[]): Line | undefined {
  for (const runnable of runnables) {
    const head = new RegExp(`^\\s*/${runnable.name.replaceAll(' ', '\\s+')}(\\s+|$)`, 'iu').exec(line);
    if (head) return readOptions(line, head[0].length, runnable);
  }
  return undefined;
}

function readOptions(line: string, from: number, runnable: Runnable): Line {
  const named: { option: CommandOption; at: number; start: number }[] = [];
  for (const { 0: mark, 1: name, index: at } of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = runnable.options.find((candidate) => candidate.name === name?.toLowerCase());
    if (option && !named.some((seen) => seen.option === option)) named.push({ option, at, start: at + mark.length });
  }
  const span = (option: CommandOption, start: number, end = line.length): Typed => ({
    option,
    text: line.slice(start, end).trim(),
    start,
    end,
  });
  const typed = named.map(({ option, start }, index) => span(option, start, named[index + 1]?.at));
  const bare = line.slice(from, named[0]?.at).trim();
  if (!bare) return { runnable, typed };
  const taker = unfilled({ runnable, typed }).find(({ type }) => type !== OptionType.Attachment);
  return taker ? { runnable, typed: [span(taker, from, named[0]?.at), ...typed] } : { runnable, typed, stray: bare };
}

export function unfilled({ runnable, typed }: Line): CommandOption[] {
  return runnable.options.filter((option) => !typed.some((given) => given.option === option));
}
