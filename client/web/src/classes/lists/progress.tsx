import { Problem } from '../../forms/attempt';
import { t } from '../../language/messages';
import { away } from '../../net/away';
import { Button } from '../../ui/button';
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
      <p role="status">{t('Added so far: {count} of {total}.', { count: made, total })}</p>
      {away.value && (
        <p class="aside warning">{t('The server is out of reach. Keep this tab open, and the rest will follow.')}</p>
      )}
      <Problem text={refusal?.message} />
      {refusal && (
        <div class="list-answers">
          <Button onClick={work.giveUp}>{t('Leave out the rest')}</Button>
          {!refusal.temporary && (
            <Button look="primary" onClick={work.retry}>
              {t('Try again')}
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
