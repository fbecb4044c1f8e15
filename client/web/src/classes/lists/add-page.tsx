import { useState } from 'preact/hooks';
import { TickBox } from '../../forms/inputs';
import type { ClassInfo, ListedRow } from '../../generated/protocol';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { useReply } from '../../net/reply';
import { user } from '../../net/session';
import { Restricted } from '../../sign-in/access';
import { signInKey } from '../../sign-in/secret';
import { Button } from '../../ui/button';
import { ButtonLink } from '../../ui/link';
import { Loading, MessagePage, type PageProps, useTitle } from '../../ui/page';
import { Added } from './added';
import { adding, groupsOf, startAdding } from './adding';
import { ListForm } from './list-form';
import { flagNamesakes } from './namesakes';
import { Progress } from './progress';

const TO_CLASSES: [string, string] = [t('My classes'), 'classes'];

/** `param` is the id of a class, or empty for a list that names its classes. */
export default function AddPage({ param }: PageProps) {
  return (
    <Restricted allowed={Boolean(user.value)}>
      <AddPupils key={signInKey()} classId={param} />
    </Restricted>
  );
}

function AddPupils({ classId }: { classId: string }) {
  const job = adding.job.value;
  const isRunning = Boolean(job?.chunks.length);
  const { reply, refusal } = useReply('class.list', {}, String(isRunning));
  const own = reply?.classes.find(({ id }) => id === classId);
  useTitle(t('Add pupils'));

  if (!job?.chunks.length && job?.from !== classId) {
    if (refusal)
      return (
        <MessagePage title={t('Pupils cannot be added')} next={TO_CLASSES}>
          {refusal.message}
        </MessagePage>
      );
    if (!reply) return <Loading text={t('Loading your classes…')} />;
    if (classId && !own?.teaching) {
      return (
        <MessagePage title={t('Pupils cannot be added')} next={TO_CLASSES}>
          {t('You do not teach this class.')}
        </MessagePage>
      );
    }
    if (own?.archived) {
      return (
        <MessagePage title={t('Pupils cannot be added')} next={TO_CLASSES}>
          {t('This class is archived. Restore it first.')}
        </MessagePage>
      );
    }
  }
  return (
    <div class="broad stack add-pupils">
      <div class="card card-head list-head">
        <h1>{own ? rich('Add pupils to {className}', { className: own.name }) : t('Add pupils')}</h1>
        <ButtonLink to={own ? `class/${own.id}` : 'classes'} icon="back">
          {own ? t('The class') : t('My classes')}
        </ButtonLink>
      </div>
      {job && isRunning && <Progress title={t('Adding the pupils')} made={job.made} total={job.total} work={adding} />}
      {job?.from === classId && !isRunning && <Added job={job} />}
      {reply && (
        // It keeps the list in case nobody can be added.
        <div class="list-form" hidden={isRunning || job?.from === classId}>
          <PupilsForm key={job?.made ? 'added' : 'new'} classes={reply.classes} own={own} />
        </div>
      )}
    </div>
  );
}

function PupilsForm({ classes, own }: { classes: ClassInfo[]; own?: ClassInfo }) {
  const [withGivenNames, setWithGivenNames] = useState(true);

  function submitFor(rows: ListedRow[], busy: boolean) {
    const groups = groupsOf(rows, classes, own);
    return (
      <>
        {rows.some((row) => row.class) && (
          <ul class="list-classes" aria-label={t('Classes')}>
            {groups.map(({ name, id, rows: { length } }) => (
              <li key={name} class="aside">
                <b dir="auto">{name}</b>
                <small>
                  {t('{count, plural, one {# pupil} other {# pupils}}', { count: length })} ·{' '}
                  {id ? t('Your class') : t('A new class')}
                </small>
              </li>
            ))}
          </ul>
        )}
        {rows.some((row) => row.given_name && !row.player_name) && (
          <TickBox label={t('Use first names in player names')} checked={withGivenNames} onChange={setWithGivenNames}>
            {t('Such as Maya 27, which other players see. Otherwise they are like Brave Otter 27.')}
          </TickBox>
        )}
        <Button
          look="large primary"
          busy={busy}
          onClick={() => busy || startAdding(own?.id ?? '', groups, withGivenNames)}
        >
          {t('Add {count, plural, one {# pupil} other {# pupils}}', { count: rows.length })}
        </Button>
      </>
    );
  }

  return (
    <ListForm
      purpose={own ? 'pupils' : 'classes'}
      title={t('The list')}
      intro={
        <p>
          {t('Only a class’s teachers see its real names. Each pupil gets a player name, and a card to sign in with.')}
          {!own && ` ${t('The list needs a column that gives each pupil’s class.')}`}
        </p>
      }
      check={(rows, ask) => flagNamesakes(rows, ask, own)}
    >
      {submitFor}
    </ListForm>
  );
}
