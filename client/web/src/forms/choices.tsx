// A choice among a few options, on native radio buttons so that keyboards and screen readers work.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export type Option<T = string> = readonly [value: T, label: ComponentChildren];

export interface ChoicesProps<T extends string> {
  legend: string;
  look?: 'chips' | 'tiles';
  /** Each value with its label, in order. */
  options: Partial<Record<T, string>> | Option<T>[];
  chosen: T;
  inert?: boolean;
  onChoose(value: T): void;
}

export const entriesOf = <T extends string>(options: ChoicesProps<T>['options']) =>
  Array.isArray(options) ? options : (Object.entries(options) as [T, string][]);

export function Choices<T extends string>({ legend, look, options, chosen, inert, onChoose }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset inert={inert}>
      <legend>{legend}</legend>
      <div class={look ?? 'chips'}>
        {entriesOf(options).map(([value, label]) => (
          <label key={value} class="choice">
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
            <span class="choice-face">{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
