import { redirect } from '../browser/address';
import { Problem, TaskButton, useAttempt } from '../forms/attempt';
import { Field, Form } from '../forms/form';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import type { Fields } from '../net/connection';
import { requestAsUser, user } from '../net/session';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Section } from '../ui/page';
import { QrCode, useSharedSite } from '../ui/qr-code';
import { setCards } from './cards/kept';
import { joinClassPath } from './paths';
import type { Watched } from './watch';

const edit = ({ class: info, reread }: Watched, change: Omit<Fields<'class.edit'>, 'class_id'>) =>
  requestAsUser('class.edit', { class_id: info.id, ...change }).then(reread);

function JoinCode(watched: Watched) {
  const code = watched.class.join_code;
  const site = useSharedSite();

  async function end(joining: 'new' | 'off', yes: string): Promise<void> {
    const text = t('The present code and its link stop working. Those who have joined stay in the class.');
    if (await askFirst({ title: t('End this code?'), text, yes, no: t('Keep it') })) await edit(watched, { joining });
  }

  return (
    <Section title={t('Join code')}>
      <p class="quiet">
        {t('It lets in players who have an account already. Pupils whom you add get a card instead.')}
      </p>
      {code ? (
        <>
          <b class="code centred" dir="ltr">
            {code}
          </b>
          {site && (
            <QrCode url={site + joinClassPath(code)}>{t('Scan this, or type the code under Me, Classes.')}</QrCode>
          )}
          {site && <Copyable label={t('Link for joining')} text={site + joinClassPath(code)} />}
          <div class="button-pairs">
            <TaskButton task={() => end('new', t('Make a new one'))}>{t('New code')}</TaskButton>
            <TaskButton task={() => end('off', t('Turn it off'))}>{t('Turn off')}</TaskButton>
          </div>
        </>
      ) : (
        <TaskButton task={() => edit(watched, { joining: 'on' })}>{t('Make a join code')}</TaskButton>
      )}
    </Section>
  );
}

function Teachers({ class: { id: class_id }, teachers, reread }: Watched) {
  const { attempt, busy, problem } = useAttempt();
  const add = (name: string) => requestAsUser('class.add_teacher', { class_id, name }).then(reread);

  async function remove(name: string): Promise<void> {
    const isMe = name === user.value?.name;
    const text = isMe
      ? t(
          'You will no longer see this class, unless one of its teachers adds you again. If you set its weekly tournament, that stops.',
        )
      : rich('{name} will no longer see this class or its pupils. If they set its weekly tournament, that stops.', {
          name: <BoldName name={name} />,
        });
    const [title, yes] = isMe
      ? [t('Leave this class?'), tIn('verb: leave a class', 'Leave')]
      : [t('Remove this teacher?'), t('Remove')];
    if (!(await askFirst({ title, text, yes, no: t('Cancel') }))) return;
    await requestAsUser('class.remove_teacher', { class_id, name });
    if (isMe) redirect('classes');
    else reread();
  }

  return (
    <Section title={t('Teachers')}>
      <p class="quiet">
        {t('Each sees the real names, and can do all that you can. An admin must make them a teacher first.')}
      </p>
      <ul class="rows">
        {teachers.map(({ name }) => (
          <li key={name} class="row class-row">
            <span class="row-text">
              <BoldName name={name} />
            </span>
            {teachers.length > 1 && (
              <Button
                icon="close"
                aria-label={t('Remove {name}', { name })}
                busy={busy}
                onClick={() => attempt(() => remove(name))}
              />
            )}
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      <ShortForm key={teachers.length} label={t('Another teacher’s player name')} submit={t('Add')} onSubmit={add} />
    </Section>
  );
}

function Shelter(watched: Watched) {
  const { sheltered } = watched.class;
  const label = sheltered ? t('Let them meet everyone') : t('Keep them to the class');

  async function change(): Promise<void> {
    const text = sheltered
      ? t(
          'All pupils with a card can then play anyone on this server, and their player names show on public boards. Real names stay hidden.',
        )
      : t(
          'All pupils with a card then meet only their classmates and the computer, and leave the public boards. Their unfinished games with anyone else are aborted.',
        );
    const title = t('Change whom pupils meet?');
    if (await askFirst({ title, text, yes: t('Change it'), no: t('Cancel') }))
      await edit(watched, { sheltered: !sheltered });
  }

  return (
    <Section title={t('Whom pupils meet')}>
      <p>
        {sheltered
          ? t('Pupils whom you add meet only their classmates and the computer. They are on no public board or list.')
          : t('Pupils whom you add can meet everyone on this server, and are on its public boards.')}
      </p>
      <TaskButton task={change}>{label}</TaskButton>
      <small>{t('Under Pupils you can choose this for single pupils.')}</small>
    </Section>
  );
}

function Ending(watched: Watched) {
  const { class: info, pupils } = watched;

  async function archive(): Promise<void> {
    const text = t(
      'Its pupils with cards are signed out, and cannot sign in until you restore it. Its open tournaments end, and a weekly one must be set again. Names and results are kept.',
    );
    if (await askFirst({ title: t('Archive this class?'), text, yes: tIn('verb', 'Archive'), no: t('Cancel') })) {
      await edit(watched, { archived: true });
    }
  }

  async function remove(): Promise<void> {
    const made = pupils.filter(({ managed }) => managed).length;
    const text = rich(
      '{name} will be gone for good, with all its real names. So will the accounts of its pupils with cards ({count}), with their points and achievements. Players who joined by code keep their accounts. Nobody can undo this.',
      { name: <BoldName name={info.name} />, count: made },
    );
    if (!(await askFirst({ title: t('Delete this class?'), text, yes: t('Delete'), no: t('Keep it') }))) return;
    await requestAsUser('class.delete', { class_id: info.id });
    setCards(info.id, []);
    redirect('classes');
  }

  return (
    <Section title={t('When the class ends')}>
      <p class="quiet">
        {t(
          'Archiving keeps its pupils and results, and can be undone. To let pupils keep their accounts, release them under Pupils.',
        )}
      </p>
      <div class="button-pairs">
        <TaskButton task={info.archived ? () => edit(watched, { archived: false }) : archive}>
          {info.archived ? t('Restore the class') : t('Archive the class')}
        </TaskButton>
        <TaskButton look="danger" task={remove}>
          {t('Delete the class')}
        </TaskButton>
      </div>
    </Section>
  );
}

export function SettingsTab(watched: Watched) {
  const { name } = watched.class;
  return (
    <div class="halves cards class-settings">
      <div class="stack">
        {!watched.class.archived && <JoinCode {...watched} />}
        <Teachers {...watched} />
      </div>
      <div class="stack">
        <Section title={t('Name')}>
          <Form
            key={name}
            submit={t('Rename the class')}
            faults={{ duplicate: 'name' }}
            onSubmit={(field) => edit(watched, { name: field('name') })}
          >
            <Field
              name="name"
              label={t('Name of the class')}
              defaultValue={name}
              hint={t('Its pupils and the admins see it.')}
            />
          </Form>
        </Section>
        <Shelter {...watched} />
        <Ending {...watched} />
      </div>
    </div>
  );
}
