import { ComponentType } from 'discord-api-types/v10';
import { refuse } from '../../refusal.ts';
import type { Option } from '../limits/components.ts';
import type { Field } from '../limits/modal.ts';
import type { Upload } from '../local-server.ts';
import { defaultsOf, type Entry, optionsOf } from './controls.ts';
import { within } from './option-values.ts';

/** What someone put in a modal's field: text, a tick, the values of options, or files. */
export type Entered = string | boolean | string[] | Upload[];

export function fieldOptions({ component }: Field, directory: Entry[]): Option[] {
  if ('options' in component) return component.options;
  const { TextInput, FileUpload, Checkbox } = ComponentType;
  const plain = component.type === TextInput || component.type === FileUpload || component.type === Checkbox;
  return plain ? [] : optionsOf(component, directory);
}

export function checkChosen(
  subject: string,
  values: string[],
  options: Option[],
  { min_values = 1, max_values = options.length }: { min_values?: number; max_values?: number },
): void {
  const offered = options.filter(({ value }) => values.includes(value));
  if (offered.length !== values.length) refuse(`${subject} includes something that is not on offer.`);
  within(values.length, min_values, max_values, subject, ' of the options');
}

/** One field as Discord submits it, after the checks that its app makes. */
export function submitted(
  field: Field,
  entered: Entered | undefined,
  directory: Entry[],
  upload: (file: Upload, types?: string[]) => string,
): { value: string | boolean | null } | { values: string[] } {
  const { component } = field;
  const subject = `“${field.label}”`;
  if (component.type === ComponentType.Checkbox) return { value: Boolean(entered ?? component.default) };
  const isFilled = ({ length }: { length: number }): boolean => {
    if (length === 0 && component.required !== false) refuse(`${subject} is required.`);
    return length > 0;
  };
  if (component.type === ComponentType.TextInput) {
    const value = String(entered ?? component.value ?? '');
    if (isFilled(value))
      within([...value].length, component.min_length, component.max_length, subject, ' characters long');
    return { value };
  }
  const list: (string | Upload)[] | undefined = Array.isArray(entered) ? entered : undefined;
  if (component.type === ComponentType.FileUpload) {
    const files = (list ?? []).filter((item) => typeof item !== 'string');
    if (isFilled(files)) within(files.length, component.min_values, component.max_values ?? 1, subject, ' files');
    return { values: files.map((file) => upload(file, component.file_types)) };
  }
  const options = fieldOptions(field, directory);
  const values = list?.filter((item) => typeof item === 'string') ?? defaultsOf(options);
  const radio = component.type === ComponentType.RadioGroup;
  if (isFilled(values)) checkChosen(subject, values, options, radio ? { max_values: 1 } : component);
  return radio ? { value: values[0] ?? null } : { values };
}
