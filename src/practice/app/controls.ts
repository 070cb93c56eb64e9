import { ComponentType } from 'discord-api-types/v10';
import type { Button, Component, Option, Select } from '../limits/components.ts';

/** Something that can be mentioned or picked: a person, a role or a channel. */
export interface Entry {
  kind: 'user' | 'role' | 'channel';
  id: string;
  name: string;
  channelType?: number;
}

export function flatten(components: Component[]): Component[] {
  return components.flatMap((component) => {
    if (component.type === ComponentType.Section) return [component, ...component.components, component.accessory];
    const nests = component.type === ComponentType.ActionRow || component.type === ComponentType.Container;
    return nests ? [component, ...flatten(component.components)] : [component];
  });
}

export function controlsOf(components: Component[]): (Button | Select)[] {
  return flatten(components).filter((part): part is Button | Select => 'style' in part || 'max_values' in part);
}

export function labelOf({ label, emoji }: Button): string {
  return label ?? emoji?.name ?? '';
}

export function entriesOf(directory: Entry[], kinds: Entry['kind'][], channelTypes?: number[] | null): Entry[] {
  return directory.filter(
    ({ kind, channelType = 0 }) =>
      kinds.includes(kind) && (!channelTypes?.length || channelTypes.includes(channelType)),
  );
}

export function mentionOf({ kind, name }: Entry): string {
  return `${kind === 'channel' ? '#' : '@'}${name}`;
}

const KINDS: Record<Exclude<Select['type'], ComponentType.StringSelect>, Entry['kind'][]> = {
  [ComponentType.UserSelect]: ['user'],
  [ComponentType.RoleSelect]: ['role'],
  [ComponentType.MentionableSelect]: ['user', 'role'],
  [ComponentType.ChannelSelect]: ['channel'],
};

/** What a select offers: its own options, or the people, roles or channels that Discord fills in. */
export function optionsOf(select: Select, directory: Entry[]): Option[] {
  if (select.type === ComponentType.StringSelect) return select.options;
  return entriesOf(directory, KINDS[select.type], select.channel_types).map(({ id, name }) => ({
    label: name,
    value: id,
    default: select.default_values?.some((chosen) => chosen.id === id),
  }));
}

export function defaultsOf(options: Option[]): string[] {
  return options.filter((option) => option.default).map(({ value }) => value);
}
