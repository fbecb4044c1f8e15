import { TaskButton } from '../../forms/attempt';
import { askFirst } from '../../forms/question';
import type { ListedTournament, WeeklyTournament } from '../../generated/protocol';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { requestAsUser } from '../../net/session';
import { termsOfTournament } from '../../tournaments/formats';
import { StartTime } from '../../tournaments/start-time';
import { Section } from '../../ui/page';

async function stop(class_id: string): Promise<void> {
  const text = t('No more open by themselves. The results so far stay in the season.');
  if (await askFirst({ title: t('Stop the weekly tournament?'), text, yes: t('Stop it'), no: t('Keep it') })) {
    await requestAsUser('class.stop_weekly', { class_id });
  }
}

interface WeeklyProps {
  classId: string;
  weekly: WeeklyTournament;
  /** The class's tournaments that are open now. */
  unfinished: ListedTournament[];
  mayOrganise: boolean;
}

export function Weekly({ classId, weekly: { next }, unfinished, mayOrganise }: WeeklyProps) {
  // Once this week's has opened, `next` is next week's, whose date would read as if today's had been missed.
  const isOpen = unfinished.some(({ name, starts_at }) => name === next.name && starts_at);
  return (
    <Section title={t('Every week')}>
      <p class="row-text">
        <b>
          <bdi>{next.name}</bdi>
        </b>
        <small>{termsOfTournament(next)}</small>
      </p>
      {!isOpen && (
        <p>
          {rich('The next is on {dateAndTime}. You can enter 15 minutes before.', {
            dateAndTime: <StartTime at={next.starts_at ?? ''} />,
          })}
        </p>
      )}
      {mayOrganise && (
        <TaskButton icon="close" task={() => stop(classId)}>
          {t('Stop the weekly tournament')}
        </TaskButton>
      )}
    </Section>
  );
}
