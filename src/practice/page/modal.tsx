import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { defaultsOf } from '../app/controls.ts';
import { fieldOptions } from '../app/form.ts';
import type { Field } from '../limits/modal.ts';
import type { Outcome } from '../table/protocol.ts';
import { usePlace } from './connection.ts';
import { Dialog } from './dialog.tsx';
import { Dropdown } from './dropdown.tsx';
import { Markdown } from './markdown.tsx';

type Entry = string | boolean | string[];

interface InputProps {
  id: string;
  field: Field;
  /** Undefined until the field is touched. */
  entry?: Entry;
  onEntry(entry: Entry): void;
  onFiles(files: File[]): void;
}

function Input({ id, field, entry, onEntry, onFiles }: InputProps): JSX.Element {
  const { component, label } = field;
  const options = fieldOptions(field, usePlace().setting.directory);
  const values = Array.isArray(entry) ? entry : defaultsOf(options);
  switch (component.type) {
    case ComponentType.TextInput: {
      const shared = {
        id,
        value: String(entry ?? component.value ?? ''),
        placeholder: component.placeholder,
        required: component.required !== false,
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onEntry(currentTarget.value),
      };
      if (component.style === TextInputStyle.Paragraph) return <textarea rows={4} {...shared} />;
      return <input type="text" autocomplete="off" {...shared} />;
    }
    case ComponentType.FileUpload:
      return (
        <input
          id={id}
          type="file"
          multiple={(component.max_values ?? 1) > 1}
          onChange={({ currentTarget }) => onFiles([...(currentTarget.files ?? [])])}
        />
      );
    case ComponentType.Checkbox:
      return (
        <input
          id={id}
          type="checkbox"
          checked={Boolean(entry ?? component.default)}
          onChange={({ currentTarget }) => onEntry(currentTarget.checked)}
        />
      );
    case ComponentType.RadioGroup:
    case ComponentType.CheckboxGroup: {
      const radio = component.type === ComponentType.RadioGroup;
      const toggled = (value: string): string[] =>
        values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
      return (
        <fieldset aria-label={label}>
          {options.map(({ label: text, value, description }) => (
            <label class="choice" key={value}>
              <input
                {...(radio ? { type: 'radio' } : { type: 'checkbox' })}
                name={id}
                checked={values.includes(value)}
                onChange={() => onEntry(radio ? [value] : toggled(value))}
              />
              <span class="option-text">
                <span>{text}</span>
                {description && <small>{description}</small>}
              </span>
            </label>
          ))}
        </fieldset>
      );
    }
    default:
      return (
        <Dropdown
          label={label}
          placeholder={component.placeholder}
          options={options}
          values={values}
          min={component.required === false ? 0 : component.min_values}
          max={component.max_values}
          onChoose={onEntry}
        />
      );
  }
}

export function ModalForm({ form, onClose }: { form: NonNullable<Outcome['form']>; onClose(): void }): JSX.Element {
  const { act } = usePlace();
  const [entries, setEntries] = useState<Record<string, Entry>>({});
  const [files, setFiles] = useState<Record<string, File[]>>({});
  const prefix = useId();
  const submit = (): Promise<Outcome> =>
    act(
      { kind: 'submit', opener: form.opener, entries },
      Object.entries(files).flatMap(([field, chosen]) => chosen.map((file): [string, File] => [field, file])),
    );
  return (
    <Dialog title={form.modal.title} confirm="Submit" onConfirm={submit} onClose={onClose}>
      {form.modal.components.map((part, position) => {
        if (part.type === ComponentType.TextDisplay) return <Markdown text={part.content} key={position} />;
        const { custom_id: key, required, type } = part.component;
        const id = `${prefix}-${position}`;
        const tick = type === ComponentType.Checkbox;
        return (
          <div class={tick ? 'field tick' : 'field'} key={key}>
            <label for={id} class={required === false || tick ? '' : 'required'}>
              {part.label}
            </label>
            {part.description && <small>{part.description}</small>}
            <Input
              id={id}
              field={part}
              entry={entries[key]}
              onEntry={(entry) => setEntries((before) => ({ ...before, [key]: entry }))}
              onFiles={(chosen) => setFiles((before) => ({ ...before, [key]: chosen }))}
            />
          </div>
        );
      })}
    </Dialog>
  );
}
