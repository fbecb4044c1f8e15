// Ways to choose among a few things, on native inputs so that keyboards and screen readers work.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface ChoicesProps<T extends string> {
  legend: string;
  look: 'chips' | 'tiles';
  options: (readonly [value: T, label: ComponentChildren])[];
  chosen: T;
  onChoose(value: T): void;
}

export function Choices<T extends string>({ legend, look, options, chosen, onChoose }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={look}>
        {options.map(([value, label]) => (
          <label key={value} class="choice">
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
            <span class="choice-face">{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** For a choice that has no room to show all its options at once. */
export function Menu<T extends string>({ legend, options, chosen, onChoose }: Omit<ChoicesProps<T>, 'look'>) {
  const id = useId();
  return (
    <div class="field menu">
      <label for={id}>{legend}</label>
      <select id={id} value={chosen} onChange={(event) => onChoose(event.currentTarget.value as T)}>
        {options.map(([value, label]) => (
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
  unit?: string;
  onChoose(value: number): void;
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export function Slider({ label, steps, value, unit, onChoose }: SliderProps) {
  const id = useId();
  const text = unit ? `${value} ${unit}` : String(value);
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
