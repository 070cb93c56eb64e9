import { z } from 'zod';

export type SettingValue = number | boolean | string;

/** Something that a campaign's hosts decide: a number in a range, or one of a few choices. */
export interface Setting<T extends SettingValue = SettingValue> {
  label: string;
  /** One line, of 100 characters at most. */
  explanation: string;
  default: T;
  schema: z.ZodType<T>;
  input: { min: number; max: number } | { choices: { value: T; label: string }[] };
}

export function numberSetting(
  label: string,
  explanation: string,
  { min, max, ...rest }: { default: number; min: number; max: number },
): Setting<number> {
  return { label, explanation, default: rest.default, schema: z.int().min(min).max(max), input: { min, max } };
}

export function toggleSetting(label: string, explanation: string, initially: boolean): Setting<boolean> {
  const choices = [
    { value: true, label: 'On' },
    { value: false, label: 'Off' },
  ];
  return { label, explanation, default: initially, schema: z.boolean(), input: { choices } };
}

/** The first choice is the default. */
export function choiceSetting<const T extends number | string>(
  label: string,
  explanation: string,
  pairs: readonly [readonly [T, string], ...(readonly [T, string])[]],
): Setting<T> {
  const choices = pairs.map(([value, text]) => ({ value, label: text }));
  return {
    label,
    explanation,
    default: pairs[0][0],
    schema: z.literal(choices.map(({ value }) => value)),
    input: { choices },
  };
}
