import type { ComponentChildren } from 'preact';

interface TickBoxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** A line that says more. */
  children?: ComponentChildren;
}

export function TickBox({ label, checked, onChange, children }: TickBoxProps) {
  return (
    <label class="tick-box">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        <b>{label}</b> {children && <small>{children}</small>}
      </span>
    </label>
  );
}
