import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Modal, Row } from '../message.ts';

/** What a component does. The reply adds the campaign, and for an action the card and its revision. */
export type Target = string;
type Arg = string | number;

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
type Maybe<T> = T | false | null | undefined;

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
  if (choices.length === 0) return null;
  // Discord refuses the whole message if two options have the same value.
  const options = choices
    .map(optionOf)
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index);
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

interface FieldOptions {
  description?: string;
  optional?: boolean;
}

export function textField(
  id: string,
  label: string,
  {
    description,
    optional,
    value,
    placeholder,
    long,
    max,
  }: FieldOptions & { value?: Arg; placeholder?: string; long?: boolean; max?: number } = {},
): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    description,
    component: {
      type: ComponentType.TextInput,
      custom_id: id,
      style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
      required: !optional,
      value: value?.toString(),
      placeholder,
      max_length: max ?? (long ? 1000 : 100),
    },
  };
}

export function selectField(
  id: string,
  label: string,
  choices: readonly Choice[],
  { description, optional, max = 1 }: FieldOptions & { max?: number } = {},
): APILabelComponent | null {
  const menu = select('Choose…', id, choices, { min: optional ? 0 : 1, max });
  return menu && { type: ComponentType.Label, label, description, component: { ...menu, required: !optional } };
}

export function note(markdown: string): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: markdown };
}

/** Five fields at most. */
export function modal(title: string, target: Target, ...fields: Maybe<Modal['components'][number]>[]): Modal {
  return { title, custom_id: target, components: fields.filter((field) => !!field) };
}

/** Something to pick by name. The value is what `resolveName` reads. */
export interface Pickable {
  name: string;
  id?: number;
  description?: string;
}

/** A select while the list fits in one, and otherwise a text field that takes a name. */
export function pickField(
  id: string,
  label: string,
  items: readonly Pickable[],
  { picked, ...options }: FieldOptions & { picked?: Arg | null; max?: number } = {},
): APILabelComponent | null {
  const isPicked = (item: Pickable): boolean => picked === (item.id ?? item.name);
  if (items.length > 25) {
    const placeholder = (options.max ?? 1) > 1 ? 'Names, with commas between' : 'A name, or its start';
    return textField(id, label, { ...options, max: 500, placeholder, value: items.find(isPicked)?.name });
  }
  const choices = items.map((item) => ({
    label: item.name,
    value: item.id === undefined ? item.name : `#${item.id}`,
    description: item.description,
    selected: isPicked(item),
  }));
  return selectField(id, label, choices, options);
}

/** Choices from an object of values and their labels. */
export function choicesOf(labels: Record<string, string>, selected?: string | null): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label, selected: value === selected }));
}
