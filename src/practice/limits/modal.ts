import { ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { customId, optionList, select, textDisplay } from './components.ts';
import { allDifferent, lengthOf, text } from './text.ts';

const anyInput = z.object({ custom_id: customId, required: z.boolean().optional() });
const upToTen = { min_values: z.int().min(0).max(10).default(1), max_values: z.int().min(1).max(10).optional() };

const textInput = anyInput
  .extend({
    type: z.literal(ComponentType.TextInput),
    style: z.literal([1, 2]),
    label: text(1, 45).optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine(({ value, max_length }) => lengthOf(value) <= max_length, 'is prefilled beyond its max_length');

const input = z.discriminatedUnion('type', [
  textInput.refine(({ label }) => label === undefined, 'has a label of its own inside a Label'),
  select
    .refine(({ disabled }) => !disabled, 'cannot be disabled in a modal')
    .refine(({ required, min_values }) => required === false || min_values > 0, 'is required but has min_values 0'),
  anyInput.extend({
    type: z.literal(ComponentType.FileUpload),
    file_types: z.array(z.string()).optional(),
    ...upToTen,
  }),
  anyInput.extend({ type: z.literal(ComponentType.RadioGroup), options: optionList(2, 10) }),
  anyInput.extend({ type: z.literal(ComponentType.CheckboxGroup), options: optionList(1, 10), ...upToTen }),
  anyInput.extend({ type: z.literal(ComponentType.Checkbox), default: z.boolean().optional() }),
]);

const field = z.object({
  type: z.literal(ComponentType.Label),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: input,
});

/** Discord still takes the deprecated row around a text input. It is treated as the Label that replaced it. */
const oldRow = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z.tuple([textInput.refine(({ label }) => label, 'needs a label')]),
  })
  .transform(
    ({ components: [component] }): Field => ({ type: ComponentType.Label, label: component.label ?? '', component }),
  );

export const modalBody = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [field, oldRow, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => allDifferent(parts.map((part) => ('component' in part ? part.component.custom_id : undefined))),
      'repeat a custom_id',
    ),
});

export type Field = z.output<typeof field>;
export type Modal = z.output<typeof modalBody>;
