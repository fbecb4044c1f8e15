import { Problem } from '../../forms/attempt';
import { away } from '../../net/away';
import { Button } from '../../ui/button';
import { figure } from '../../ui/format';
import { Section } from '../../ui/page';
import type { Job, storedJob } from './stored-job';

interface ProgressProps {
  title: string;
  made: number;
  total: number;
  work: Pick<ReturnType<typeof storedJob<Job>>, 'refusal' | 'retry' | 'giveUp'>;
}

export function Progress({ title, made, total, work }: ProgressProps) {
  const refusal = work.refusal.value;
  return (
    <Section title={title}>
      <progress class="list-progress" aria-label={title} value={made} max={total} />
      <p role="status">{`Added so far: ${figure(made)} of ${figure(total)}.`}</p>
      {away.value && (
        <p class="aside warning">The server is out of reach. Keep this tab open, and the rest will follow.</p>
      )}
      <Problem text={refusal?.message} />
      {refusal && (
        <div class="list-answers">
          <Button onClick={work.giveUp}>Leave out the rest</Button>
          {!refusal.temporary && (
            <Button look="primary" onClick={work.retry}>
              Try again
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
