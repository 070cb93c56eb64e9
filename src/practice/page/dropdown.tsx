import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Option } from '../limits/components.ts';
import { Icon } from './icons.tsx';

interface Props {
  label: string;
  placeholder?: string;
  options: Option[];
  values: string[];
  min: number;
  max: number;
  disabled?: boolean;
  onChoose(values: string[]): void;
}

/** A select. With one choice it sends at once; with several it sends on Done. */
export function Dropdown({ label, placeholder, options, values, min, max, disabled, onChoose }: Props): JSX.Element {
  const [draft, setDraft] = useState<string[]>();
  const root = useRef<HTMLFieldSetElement>(null);
  const open = draft !== undefined;
  const buttons = (selector: string): HTMLElement[] => [
    ...(root.current?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];

  useLayoutEffect(() => {
    if (!open) return undefined;
    (buttons('[aria-selected=true]')[0] ?? buttons('[role=option]')[0])?.focus();
    buttons('.dropdown-list')[0]?.scrollIntoView({ block: 'nearest' });
    const closeIfOutside = (event: Event): void => {
      if (root.current && !event.composedPath().includes(root.current)) setDraft(undefined);
    };
    document.addEventListener('click', closeIfOutside);
    return () => document.removeEventListener('click', closeIfOutside);
  }, [open]);

  const close = (chosen?: string[]): void => {
    setDraft(undefined);
    buttons('.dropdown-box')[0]?.focus();
    if (chosen) onChoose(chosen);
  };
  const toggle = (value: string): void => {
    const others = (draft ?? []).filter((other) => other !== value);
    const had = draft?.includes(value);
    if (max === 1) close(had && min === 0 ? [] : [value]);
    else if (had) setDraft(others);
    else if (others.length < max) setDraft([...others, value]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (disabled || !(step || (open && event.key === 'Escape'))) return;
    event.preventDefault();
    if (!step) close();
    else if (!open) setDraft(values);
    else {
      const rows = buttons('.dropdown-list button');
      rows.at((rows.findIndex((row) => row.matches(':focus')) + step) % rows.length)?.focus();
    }
  };

  const shown = options.filter(({ value }) => (draft ?? values).includes(value));
  return (
    <fieldset class="dropdown" ref={root} onKeyDown={onKeyDown}>
      <button
        type="button"
        class="dropdown-box"
        role="combobox"
        aria-label={label}
        aria-expanded={open}
        aria-disabled={disabled}
        onClick={() => setDraft(open || disabled ? undefined : values)}
      >
        <span class={shown.length > 0 ? '' : 'muted'}>
          {shown.map((option) => option.label).join(', ') || placeholder || 'Make a selection'}
        </span>
        <Icon name="down" />
      </button>
      <div class="dropdown-list" hidden={!open}>
        <div role="listbox" aria-label={label} aria-multiselectable={max > 1}>
          {options.map(({ label: text, value, description, emoji }) => (
            <button
              type="button"
              role="option"
              tabIndex={-1}
              key={value}
              aria-selected={draft?.includes(value)}
              onClick={() => toggle(value)}
            >
              {emoji?.name && <span aria-hidden="true">{emoji.name}</span>}
              <span class="option-text">
                <span>{text}</span>
                {description && <small>{description}</small>}
              </span>
              <Icon name="tick" />
            </button>
          ))}
        </div>
        {draft && max > 1 && (
          <div class="dropdown-foot">
            <small>{min === max ? `Choose ${max}` : `Choose ${min} to ${max}`}</small>
            <button type="button" class="button style-1" disabled={draft.length < min} onClick={() => close(draft)}>
              Done
            </button>
          </div>
        )}
      </div>
    </fieldset>
  );
}
