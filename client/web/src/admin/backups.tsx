import { counted } from '../ui/format';

function ageText(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return 'less than an hour';
  return hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day');
}

export function Backups({ ageS }: { ageS: number | null }) {
  return (
    <section class="card stack" aria-labelledby="backups">
      <h2 id="backups">Backups</h2>
      <p>{ageS === null ? 'There is no scheduled backup yet.' : `The newest is ${ageText(ageS)} old.`}</p>
    </section>
  );
}
