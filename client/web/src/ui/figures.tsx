import type { ComponentChildren } from 'preact';
import { t } from '../language/messages';
import { figure } from './format';

export function Figures({ of }: { of: Record<string, number> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, number]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure(number)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ProgressProps {
  progress: number;
  target: number;
  /** In place of the bare "3 of 8". */
  text?: string;
}

export function ProgressBar({ progress, target, text }: ProgressProps) {
  return (
    <p class="progress">
      <span class="bar" style={{ '--share': progress / target }} />
      {text ?? t('{progress} of {target}', { progress, target })}
    </p>
  );
}

interface PlotProps {
  label: string;
  /** Is given how far across the pointer is, from 0 to 1. */
  onPoint(across: number, pressed: boolean): void;
  children: ComponentChildren;
}

/** A graph on a square of 100. */
export function Plot({ label, onPoint, children }: PlotProps) {
  function point({ clientX, currentTarget, buttons }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPoint((clientX - left) / width, buttons === 1);
  }
  return (
    <svg
      class="plot"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      onPointerDown={point}
      onPointerMove={point}
    >
      {children}
    </svg>
  );
}
