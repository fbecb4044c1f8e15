import { TaskButton } from '../../forms/attempt';
import { Field, Form } from '../../forms/form';
import type { ClassMember } from '../../generated/protocol';
import { language, t, tIn } from '../../language/messages';
import { requestAsUser } from '../../net/session';
import { profilePath } from '../../profile/player';
import { Dialog } from '../../ui/dialog';
import { MoreLink } from '../../ui/link';
import type { Watched } from '../watch';
import { askAbout, PupilActions } from './actions';
import { rename, setRealName } from './changes';
import { knownAs } from './names';
import { released } from './released';

interface PupilDialogProps {
  watched: Watched;
  pupil: ClassMember;
  onDone(news: string): void;
  onClose(): void;
}

export function PupilDialog({ watched, pupil, onDone, onClose }: PupilDialogProps) {
  const { name, real_name, managed, archived } = pupil;
  const class_id = watched.class.id;

  async function save(field: (name: string) => string): Promise<void> {
    const typed = field('name').trim();
    await setRealName(class_id, name, field('real_name'));
    if (managed && typed !== name) await rename(class_id, name, typed);
    watched.reread();
    onDone(t('The names are saved.'));
  }

  async function release(): Promise<void> {
    const warning = t(
      'The account becomes their own, with a password in place of the card. They stay in the class and can meet everyone, and you lose your power over the account. This cannot be undone.',
    );
    if (
      !(await askAbout(
        [pupil],
        t('Release this pupil?'),
        warning,
        tIn('verb: hand a pupil their own account', 'Release'),
      ))
    )
      return;
    // The password is kept first, since the reply to the release may be lost.
    const { password } = await requestAsUser('class.release', { class_id, name, dry_run: true, language });
    released.keep({ name, password });
    await requestAsUser('class.release', { class_id, name, password });
    onClose();
    watched.reread();
  }

  return (
    <Dialog title={knownAs(pupil)} onClose={onClose}>
      <Form submit={t('Save')} onSubmit={save}>
        <Field
          name="real_name"
          label={t('Real name')}
          hint={t('Only this class’s teachers see it.')}
          defaultValue={real_name ?? ''}
          required={Boolean(managed)}
        />
        {managed && (
          <Field name="name" label={t('Player name')} hint={t('Other players see it.')} defaultValue={name} />
        )}
      </Form>
      <PupilActions watched={watched} chosen={[pupil]} onDone={onDone}>
        {managed && !archived && (
          <TaskButton task={release}>{tIn('verb: hand a pupil their own account', 'Release')}</TaskButton>
        )}
      </PupilActions>
      {!archived && <MoreLink to={profilePath(name)}>{t('Profile and games')}</MoreLink>}
    </Dialog>
  );
}
