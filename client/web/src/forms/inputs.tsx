import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { figure } from '../ui/format';
import { Problem, useAttempt } from './attempt';
import { type ChoicesProps, entriesOf } from './choices';

interface ShortFormProps {
  label: string;
  submit: string;
  /** A refusal is shown in the form. */
  onSubmit(name: string): Promise<unknown>;
}

/** A field for one name, with its button beside it. */
export function ShortForm({ label, submit, onSubmit }: ShortFormProps) {
  const id = useId();
  const { attempt, busy, problem } = useAttempt();
  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        const name = String(new FormData(event.currentTarget).get('name')).trim();
        attempt(() => onSubmit(name));
      }}
    >
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          name="name"
          dir="auto"
          required
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problem !== null}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {submit}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

interface TickBoxProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  /** A line that says more. */
  children?: ComponentChildren;
}

export function TickBox({ label, onChange, children, ...state }: TickBoxProps) {
  return (
    <label class="tick-box">
      <input type="checkbox" {...state} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        <b>{label}</b> {children && <small>{children}</small>}
      </span>
    </label>
  );
}

/** For a choice that has no room to show all its options at once. */
export function Menu<T extends string>({ legend, options, chosen, onChoose }: Omit<ChoicesProps<T>, 'look'>) {
  const id = useId();
  return (
    <div class="field menu">
      <label for={id}>{legend}</label>
      <select id={id} value={chosen} onChange={(event) => onChoose(event.currentTarget.value as T)}>
        {entriesOf(options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SliderProps {
  label: string;
  /** The values to choose among, in order. */
  steps: number[];
  value: number;
  /** Puts the value into words. */
  unit?(value: number): string;
  onChoose(value: number): void;
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export function Slider({ label, steps, value, unit = figure, onChoose }: SliderProps) {
  const id = useId();
  const text = unit(value);
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={steps.length - 1}
        value={steps.indexOf(value)}
        aria-valuetext={text}
        onInput={(event) => onChoose(steps[event.currentTarget.valueAsNumber] ?? value)}
      />
      <b aria-hidden="true">{text}</b>
    </div>
  );
}
