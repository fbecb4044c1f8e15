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

export function ProgressBar({ progress, target, unit = '' }: { progress: number; target: number; unit?: string }) {
  return (
    <p class="progress">
      <span class="bar" style={{ '--share': progress / target }} />
      {`${figure(progress)} of ${figure(target)} ${unit}`.trim()}
    </p>
  );
}
