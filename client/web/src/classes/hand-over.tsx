// What an admin does with a class whose teachers have all gone.

import { Problem, TaskButton } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { ClassSummary } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { BoldName } from '../profile/player';
import { day } from '../ui/format';
import { Section } from '../ui/page';

function ClassWithoutTeacher({ summary, onChange }: { summary: ClassSummary; onChange(): void }) {
  const { id: class_id, name, pupil_count, names_end_at } = summary;
  const handOver = (teacher: string) => requestAsUser('admin.hand_over', { class_id, name: teacher }).then(onChange);

  async function remove(): Promise<void> {
    const text = rich(
      '{name} will be gone for good, with its real names and the accounts that its teachers made. Nobody can undo this.',
      { name: <BoldName name={name} /> },
    );
    if (!(await askFirst({ title: t('Delete this class?'), text, yes: t('Delete'), no: t('Keep it') }))) return;
    await requestAsUser('admin.delete_class', { class_id });
    onChange();
  }

  return (
    <Section
      title={t('A class needs a teacher')}
      aside={<small>{t('{count, plural, one {# pupil} other {# pupils}}', { count: pupil_count })}</small>}
    >
      <p>
        {rich('{name} has no teacher. Whoever gets it sees its pupils’ real names.', {
          name: <BoldName name={name} />,
        })}{' '}
        {names_end_at && t('If nobody does, those are erased on {date}.', { date: day(names_end_at) })}
      </p>
      <ShortForm label={t('Its new teacher’s player name')} submit={t('Hand over')} onSubmit={handOver} />
      <TaskButton look="danger" task={remove}>
        {t('Delete the class')}
      </TaskButton>
    </Section>
  );
}

/** Each page of the server's classes is followed by the next. */
export function ClassesWithoutTeacher({ cursor }: { cursor?: string }) {
  const { reply, refusal, reread } = useReply('admin.classes', { cursor });
  return (
    <>
      <Problem text={refusal?.message} />
      {reply?.classes
        .filter(({ teachers }) => teachers.length === 0)
        .map((summary) => (
          <ClassWithoutTeacher key={summary.id} summary={summary} onChange={reread} />
        ))}
      {reply?.next && <ClassesWithoutTeacher cursor={reply.next} />}
    </>
  );
}
