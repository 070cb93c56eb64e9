import { type APILabelComponent, type APITextDisplayComponent, ComponentType, TextInputStyle } from 'discord.js';
import type { Modal } from '../message.ts';
import { type Arg, type Choice, type Maybe, select, type Target } from './components.ts';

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
