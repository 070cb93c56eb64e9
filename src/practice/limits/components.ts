import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, snowflake, text } from './text.ts';

export const customId = text(1, 100);

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(name ?? ''), 'is not an emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'needs a url if it is a link, otherwise a custom_id, and never both',
  );

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

export function optionList(min: number, max: number): z.ZodArray<typeof option> {
  return z
    .array(option)
    .min(min)
    .max(max)
    .refine((options) => allDifferent(options.map(({ value }) => value)), 'repeat a value');
}

const anySelect = z.object({
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
});

const stringSelect = anySelect
  .extend({ type: z.literal(ComponentType.StringSelect), options: optionList(1, 25) })
  .refine(({ max_values, options }) => max_values <= options.length, 'has max_values above its number of options')
  .refine(({ max_values, options }) => options.filter((o) => o.default).length <= max_values, 'has too many defaults');

const directorySelect = anySelect.extend({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  channel_types: z.array(z.int()).optional(),
  default_values: z.array(z.object({ id: snowflake, type: z.enum(['user', 'role', 'channel']) })).optional(),
});

export const select = z
  .discriminatedUnion('type', [stringSelect, directorySelect])
  .refine(({ min_values, max_values }) => min_values <= max_values, 'has min_values above max_values');

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (controls) => controls.length === 1 || controls.every(({ type }) => type === ComponentType.Button),
      'hold a select beside something else',
    ),
});

export const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) });

const decoration = z.looseObject({
  type: z.literal([ComponentType.MediaGallery, ComponentType.File, ComponentType.Separator]),
});

const section = z.object({
  type: z.literal(ComponentType.Section),
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, z.looseObject({ type: z.literal(ComponentType.Thumbnail) })]),
});

const block = z.discriminatedUnion('type', [row, textDisplay, decoration, section]);
const container = z.object({ type: z.literal(ComponentType.Container), components: z.array(block).min(1) });

/** What may stand at the top of a message. All but rows need the Components V2 flag. */
export const layout = z.discriminatedUnion('type', [block, container]);

export type Button = z.output<typeof button>;
export type Select = z.output<typeof select>;
export type Option = z.output<typeof option>;
export type Layout = z.output<typeof layout>;
export type Component = Layout | Select | z.output<typeof section>['accessory'];
