import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Choice, CommandOption } from '../limits/commands.ts';
import { type Line, type Runnable, readLine, type Typed, unfilled } from './command-line.ts';
import type { Entry } from './controls.ts';
import { closedChoices } from './option-values.ts';

/** One row of the list above the command box. Taking it puts `insert` in place of `start` to `end`. */
export interface Completion {
  label: string;
  detail?: string;
  insert: string;
  start: number;
  end: number;
  /** The option that it names, or that it gives the bot's `suggested` value to. */
  option?: CommandOption;
  suggested?: Choice;
}

export interface Guidance {
  /** Missing while the command's name is still being typed. */
  line?: Line;
  /** The option under the caret. */
  current?: Typed;
  completions: Completion[];
}

export function guide(
  text: string,
  caret: number,
  runnables: Runnable[],
  directory: Entry[],
  suggestions: Record<string, Choice[]> = {},
): Guidance {
  if (!text.trimStart().startsWith('/')) return { completions: [] };
  const line = readLine(text, runnables);
  if (!line || (line.typed.length === 0 && !line.stray && !/\s$/.test(text))) {
    return { completions: commandsLike(text, runnables) };
  }
  const first = line.typed.length === 0 && unfilled(line).find(({ type }) => type !== OptionType.Attachment);
  const current = first
    ? { option: first, text: '', start: text.length, end: text.length }
    : line.typed.find(({ start, end }) => start <= caret && caret <= end);
  const word = /\S*$/.exec(text.slice(0, caret))?.[0] ?? '';
  const moveOn = word === '' && Boolean(current?.text) && caret === text.length;
  const values = current && !moveOn ? valuesFor(current, directory, suggestions[current.option.name]) : [];
  const awaitsValue = current?.text === '' && (!first || values.length > 0 || first.autocomplete);
  const names = unfilled(line)
    .filter(({ name }) => !awaitsValue && caret === text.length && name.startsWith(word.toLowerCase()))
    .map((option) => {
      const label = `${option.name}:`;
      return { label, detail: option.description, insert: label, start: caret - word.length, end: caret, option };
    });
  return { line, current, completions: [...values, ...names] };
}

function commandsLike(text: string, runnables: Runnable[]): Completion[] {
  const wanted = text.trim().slice(1).toLowerCase().replace(/\s+/g, ' ');
  const rank = ({ name }: Runnable): number => (name === wanted ? 0 : name.startsWith(wanted) ? 1 : 2);
  return runnables
    .filter(({ name }) => name.includes(wanted))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      insert: `/${name} `,
      start: 0,
      end: text.length,
    }));
}

function valuesFor({ option, text, start, end }: Typed, directory: Entry[], suggested: Choice[] = []): Completion[] {
  const row = (label: string): Completion => ({ label, insert: `${label} `, start, end });
  if (option.autocomplete) return suggested.map((choice) => ({ ...row(choice.name), option, suggested: choice }));
  const closed = closedChoices(option, directory) ?? [];
  return closed.filter(({ name }) => name.toLowerCase().includes(text.toLowerCase())).map(({ name }) => row(name));
}
