import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../app/command-line.ts';
import type { Completion } from '../app/completion.ts';
import type { CommandOption } from '../limits/commands.ts';

/** Pressing these must not take the caret out of the command box. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

interface ListProps {
  completions: Completion[];
  active: number;
  onTake(completion: Completion): void;
}

export function Completions({ completions, active, onTake }: ListProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <div class="completions" id="completions" role="listbox" aria-label="Suggestions" tabIndex={-1} ref={list}>
      {completions.map((completion, index) => (
        <button
          type="button"
          role="option"
          id={`completion-${index}`}
          key={index}
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={keepFocus}
          onClick={() => onTake(completion)}
        >
          <b>{completion.label}</b> {completion.detail && <small>{completion.detail}</small>}
        </button>
      ))}
    </div>
  );
}

interface HintProps {
  line: Line;
  current?: CommandOption;
  onAdd(option: CommandOption): void;
}

export function Hint({ line: { runnable }, current, onAdd }: HintProps): JSX.Element {
  return (
    <div class="hint" id="hint">
      <div>
        <b>/{runnable.name}</b>
        {runnable.options.map((option) => (
          <button
            type="button"
            class={option.required ? 'chip required' : 'chip'}
            key={option.name}
            tabIndex={-1}
            aria-current={option === current}
            onMouseDown={keepFocus}
            onClick={() => onAdd(option)}
          >
            {option.name}
          </button>
        ))}
      </div>
      <small>{(current ?? runnable).description}</small>
    </div>
  );
}
