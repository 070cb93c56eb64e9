import { ApplicationCommandType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, lengthOf, text } from './text.ts';

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'must be 1 to 32 letters, digits or dashes')
  .refine((name) => name === name.toLowerCase(), 'must be lowercase');

const localized = z.record(z.string(), text(1, 100)).nullish();
const translations = { name_localizations: localized, description_localizations: localized };

const choice = z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]), ...translations });
export const choices = z.array(choice).max(25);
export type Choice = z.output<typeof choice>;

const optionFields = z.object({
  type: z.enum(OptionType),
  name: slashName,
  description: text(1, 100),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: choices.nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  channel_types: z.array(z.int()).nullish(),
  file_types: z.array(z.string()).nullish(),
  ...translations,
});

export interface CommandOption extends z.output<typeof optionFields> {
  options?: CommandOption[] | null;
}

function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function nestsRightly({ type, options }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return (options ?? []).every((o) => o.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options?.some(isBranch) : !options?.length;
}

const optionList: z.ZodType<CommandOption[]> = z
  .array(
    optionFields
      .extend({ options: z.lazy(() => optionList).nullish() })
      .refine(nestsRightly, 'nests deeper than command, group, subcommand')
      .refine(({ autocomplete, choices }) => !(autocomplete && choices?.length), 'has both autocomplete and choices')
      .refine(
        ({ type, choices }) =>
          !choices?.some(({ value }) => (typeof value === 'string') !== (type === OptionType.String)),
        'has choices of another type',
      ),
  )
  .max(25)
  .refine((all) => allDifferent(all.map(({ name }) => name)), 'repeat a name')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'mix subcommands with values')
  .refine((all) => all.every((o, i) => !o.required || i === 0 || all[i - 1]?.required), 'must put required ones first');

const commandFields = z.object({
  type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
  name: text(1, 32),
  description: text(0, 100).default(''),
  options: optionList.nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
  integration_types: z.array(z.literal([0, 1])).nullish(),
  ...translations,
});

export type Command = z.output<typeof commandFields> & { id: string };

function sizeOf(part: Partial<Omit<CommandOption, 'type'> & Choice>): number {
  const longest = (plain = '', others?: Record<string, string> | null): number =>
    Math.max(...[plain, ...Object.values(others ?? {})].map((wording) => lengthOf(wording)));
  const own = longest(part.name, part.name_localizations) + longest(part.description, part.description_localizations);
  const inner = [...(part.options ?? []), ...(part.choices ?? [])];
  return inner.reduce((sum, child) => sum + sizeOf(child), own + String(part.value ?? '').length);
}

const MOST = { 1: 100, 2: 15, 3: 15, 4: 1 } satisfies Record<ApplicationCommandType, number>;

export const commandList = z
  .array(
    commandFields
      .refine((command) => sizeOf(command) <= 8000, 'exceeds 8000 characters in all')
      .refine(
        ({ type, name, description }) =>
          type !== ApplicationCommandType.ChatInput || (description && slashName.safeParse(name).success),
        'needs a description and a lowercase name without spaces',
      ),
  )
  .refine((all) => allDifferent(all.map(({ type, name }) => `${type} ${name}`)), 'commands repeat a name')
  .refine(
    (all) => all.every(({ type }) => all.filter((other) => other.type === type).length <= MOST[type]),
    'too many commands of one type',
  );
