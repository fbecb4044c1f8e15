import { useLayoutEffect } from 'preact/hooks';
import { go } from '../browser/address';
import { ShortForm } from '../forms/inputs';
import { bare } from '../games/codes';
import type { ClassInfo } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { listen } from '../net/connection';
import { Refusal } from '../net/refusal';
import { useReply } from '../net/reply';
import { atSignIn, requestAsAnyone, requestAsUser, roles, user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { inOrderOfNames } from '../profile/order';
import { BoldName } from '../profile/player';
import { Icon } from '../ui/icon';
import { ButtonLink, Link } from '../ui/link';
import { Loading, Section, useTitle } from '../ui/page';
import { Rows } from '../ui/pager';
import { ClassesWithoutTeacher } from './hand-over';
import { classPath, joinClassPath } from './paths';

async function create(name: string): Promise<void> {
  const { class_id } = await requestAsUser('class.create', { name });
  await go(classPath(class_id, 'pupils'));
}

/** The code is tried here, so that a mistyped one can be corrected. */
async function openCode(typed: string): Promise<void> {
  const code = bare(typed.replace(/^.*\/join-class\/([\w-]*).*/, '$1'));
  if (!code) throw new Refusal('bad_request', t('Type the letters and digits that your teacher gave you.'));
  await requestAsAnyone('class.peek', { code });
  await go(joinClassPath(code));
}

function ClassRow({ id, name, teaching, archived, pupil_count }: ClassInfo) {
  return (
    <li>
      <Link to={classPath(id)} class="row class-row">
        <span class="row-text">
          <BoldName name={name} /> {archived && <span class="kind">{t('Archived')}</span>}
          <small>
            {t('{count, plural, one {# pupil} other {# pupils}}', { count: pupil_count })}
            {teaching && ` · ${tIn('a class', 'You teach it')}`}
          </small>
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}

function MyClasses({ teaches }: { teaches: boolean }) {
  const answer = useReply('class.list', {});
  useLayoutEffect(() => listen(({ type }) => type === 'account.roles' && answer.reread()), []);
  const classes = inOrderOfNames(answer.reply?.classes ?? []).sort((one, another) => +one.archived - +another.archived);
  return (
    <Rows
      answer={{ ...answer, asked: {}, reply: answer.reply && {} }}
      label={t('My classes')}
      whenEmpty={whenEmpty(teaches)}
    >
      {classes.map((info) => (
        <ClassRow key={info.id} {...info} />
      ))}
    </Rows>
  );
}

const whenEmpty = (teaches: boolean) =>
  teaches ? t('You have no class yet. Create your first one below.') : t('You are in no class yet.');

export function MyClassesPage() {
  const [me, account] = [user.value, atSignIn.value];
  const teaches = Boolean(account?.admin || roles.value.teacher);
  useTitle(t('Classes'));
  if (me === undefined) return <Loading text={t('Loading your classes…')} />;
  return (
    <div class="column stack">
      <div class="card stack">
        <h1>{t('Classes')}</h1>
        {me?.kind === 'person' ? (
          <MyClasses teaches={teaches} />
        ) : (
          <>
            <p class="quiet">{t('A class or a club has its own leaderboard and tournaments. Sign in to see yours.')}</p>
            <div class="actions">
              <ButtonLink to="card">{t('I have a card')}</ButtonLink>
              <ButtonLink to={signInPath()}>{t('Sign in')}</ButtonLink>
            </div>
          </>
        )}
      </div>
      {teaches && (
        <Section title={t('Create a class')}>
          <ShortForm label={t('Name of the class')} submit={t('Create')} onSubmit={create} />
          <ButtonLink to="classes/add">{t('Create several from a list of pupils')}</ButtonLink>
        </Section>
      )}
      {account?.admin && <ClassesWithoutTeacher />}
      <Section title={t('Join a class')}>
        <ShortForm label={t('The code from your teacher')} submit={tIn('verb', 'Open')} onSubmit={openCode} />
      </Section>
      {!teaches && !roles.value.managed && (
        <Section title={t('Are you a teacher?')}>
          <p>
            {t(
              'To run a class or a club, you need an account. Then tell your name to an admin of this server, and ask them to make you a teacher.',
            )}
          </p>
        </Section>
      )}
    </div>
  );
}
