import { TaskButton } from '../../forms/attempt';
import { askFirst } from '../../forms/question';
import type { WeeklyTournament } from '../../generated/protocol';
import { requestAsUser } from '../../net/session';
import { termsOfTournament } from '../../tournaments/formats';
import { StartTime } from '../../tournaments/start-time';
import { Section } from '../../ui/page';

async function stop(class_id: string): Promise<void> {
  const text = 'No more open by themselves. The results so far stay in the season.';
  if (await askFirst({ title: 'Stop the weekly tournament?', text, yes: 'Stop it', no: 'Keep it' })) {
    await requestAsUser('class.stop_weekly', { class_id });
  }
}

interface WeeklyProps {
  classId: string;
  weekly: WeeklyTournament;
  mayOrganise: boolean;
}

export function Weekly({ classId, weekly: { next }, mayOrganise }: WeeklyProps) {
  return (
    <Section title="Every week">
      <p class="row-text">
        <b>
          <bdi>{next.name}</bdi>
        </b>
        <small>{termsOfTournament(next)}</small>
      </p>
      <p>
        The next is on <StartTime at={next.starts_at ?? ''} />. You can enter 15 minutes before.
      </p>
      {mayOrganise && (
        <TaskButton icon="close" task={() => stop(classId)}>
          Stop the weekly tournament
        </TaskButton>
      )}
    </Section>
  );
}
