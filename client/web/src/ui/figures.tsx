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
