import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { refuse } from '../../refusal.ts';
import type { Choice, CommandOption } from '../limits/commands.ts';
import { type Entry, entriesOf, mentionOf } from './controls.ts';

export type Value = string | number | boolean;

const KINDS: Partial<Record<OptionType, Entry['kind'][]>> = {
  [OptionType.User]: ['user'],
  [OptionType.Role]: ['role'],
  [OptionType.Mentionable]: ['user', 'role'],
  [OptionType.Channel]: ['channel'],
};

/** Every value that an option accepts, or undefined if it takes free text or a number. */
export function closedChoices(option: CommandOption, directory: Entry[]): { name: string; value: Value }[] | undefined {
  const kinds = KINDS[option.type];
  if (kinds) {
    const entries = entriesOf(directory, kinds, option.channel_types);
    return entries.map((entry): Choice => ({ name: mentionOf(entry), value: entry.id }));
  }
  if (option.type === OptionType.Boolean) return [true, false].map((value) => ({ name: String(value), value }));
  return option.choices?.length ? option.choices : undefined;
}

/** Checks typed text as Discord's own command box does, before any bot hears of it. */
export function optionValue(option: CommandOption, text: string, directory: Entry[]): Value {
  const { name, type } = option;
  const closed = closedChoices(option, directory);
  if (closed) {
    const plain = (word: Value): string =>
      String(word)
        .toLowerCase()
        .replace(/^<[@#][!&]?(\d+)>$|^[@#]/, '$1');
    const chosen =
      closed.find((choice) => plain(choice.name) === plain(text)) ??
      closed.find((choice) => plain(choice.value) === plain(text));
    return chosen?.value ?? refuse(`${name} cannot be “${text}”. Choose from ${closed.map((c) => c.name).join(', ')}.`);
  }
  if (type === OptionType.String) {
    within([...text].length, option.min_length, option.max_length ?? 6000, name, ' characters long');
    return text;
  }
  const whole = type === OptionType.Integer;
  const digits = text.normalize('NFKC').replace(/^[−–]/, '-');
  if (!(whole ? /^[-+]?\d{1,15}$/ : /^[-+]?(\d{1,15}\.?|\d{0,15}\.\d+)$/).test(digits)) {
    refuse(`${name} takes a ${whole ? 'whole ' : ''}number, not “${text}”.`);
  }
  within(Number(digits), option.min_value, option.max_value, name);
  return Number(digits);
}

type Bound = number | null | undefined;

export function within(amount: number, min: Bound, max: Bound, subject: string, unit = ''): void {
  if (amount < (min ?? amount)) refuse(`${subject} must be at least ${min}${unit}.`);
  if (amount > (max ?? amount)) refuse(`${subject} must be at most ${max}${unit}.`);
}
