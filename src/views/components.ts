import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import type { Row } from '../message.ts';

/** What a component does. The reply adds the campaign, and for an action the card and its revision. */
export type Target = string;
export type Arg = string | number;

/** One of the actions of the card on show. */
export function action(name: string, arg?: Arg): Target {
  return arg === undefined ? name : `${name}:${arg}`;
}

/** A control needs no card: all that it knows is in its arguments. */
export function control(name: string, ...args: Arg[]): Target {
  return `/${[name, ...args].join(':')}`;
}

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Button = APIButtonComponentWithCustomId;
export type Maybe<T> = T | false | null | undefined;

/** A disabled button's label should say why. */
export function button(
  label: string,
  target: Target,
  style: keyof typeof STYLES = 'plain',
  disabled: boolean = false,
): Button {
  return { type: ComponentType.Button, label, custom_id: target, style: STYLES[style], ...(disabled && { disabled }) };
}

export interface Choice {
  label: string;
  value: Arg;
  description?: string;
  selected?: boolean;
}

function optionOf({ label, value, description, selected }: Choice): APISelectMenuOption {
  return { label, value: String(value), description, default: selected };
}

/** Null when there is nothing to choose. Discord shows 25 choices, so page a longer list. */
export function select(
  placeholder: string,
  target: Target,
  choices: readonly Choice[],
  { min = 1, max = 1 }: { min?: number; max?: number } = {},
): APIStringSelectComponent | null {
  // Discord refuses the whole message for one value that is empty, too long or there twice.
  const options = choices
    .map(optionOf)
    .filter(({ label, value }) => label.trim() !== '' && value !== '' && value.length <= 100)
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index);
  if (options.length === 0) return null;
  const most = Math.min(max, options.length, 25);
  return {
    type: ComponentType.StringSelect,
    custom_id: target,
    placeholder,
    options,
    min_values: Math.min(min, most),
    max_values: most,
  };
}

/** Lays out what is there: a select has a row to itself, and buttons fill rows of five. An array starts a new row. */
export function rows(...parts: (Maybe<APIComponentInMessageActionRow> | Maybe<Button>[])[]): Row[] {
  const laid: Row[] = [];
  let filling: Row | null = null;
  for (const part of parts) {
    if (Array.isArray(part)) {
      laid.push(...rows(...part));
      filling = null;
    } else if (part) {
      const isButton = part.type === ComponentType.Button;
      if (!isButton || !filling || filling.components.length === 5) {
        filling = { type: ComponentType.ActionRow, components: [] };
        laid.push(filling);
      }
      filling.components.push(part);
      if (!isButton) filling = null;
    }
  }
  return laid;
}

/** Choices from an object of values and their labels. */
export function choicesOf(labels: Record<string, string>, selected?: string | null): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label, selected: value === selected }));
}
