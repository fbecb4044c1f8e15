// A choice among a few options, on native radio buttons so that keyboards and screen readers work.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface ChoicesProps<T extends string> {
  legend: string;
  look: 'chips' | 'tiles';
  options: (readonly [value: T, label: ComponentChildren])[];
  chosen: T;
  inert?: boolean;
  onChoose(value: T): void;
}

export function Choices<T extends string>({ legend, look, options, chosen, inert, onChoose }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset inert={inert}>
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
