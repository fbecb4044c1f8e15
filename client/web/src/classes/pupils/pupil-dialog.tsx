import { TaskButton } from '../../forms/attempt';
import { Field, Form } from '../../forms/form';
import type { ClassMember } from '../../generated/protocol';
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
    onDone('The names are saved.');
  }

  async function release(): Promise<void> {
    const warning =
      'The account becomes their own, with a password in place of the card. They stay in the class and can meet everyone, and you lose your power over the account. This cannot be undone.';
    if (!(await askAbout([pupil], 'Release this pupil?', warning, 'Release'))) return;
    // The password is kept first, since the reply to the release may be lost.
    const { password } = await requestAsUser('class.release', { class_id, name, dry_run: true });
    released.keep({ name, password });
    await requestAsUser('class.release', { class_id, name, password });
    onClose();
    watched.reread();
  }

  return (
    <Dialog title={knownAs(pupil)} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <Field
          name="real_name"
          label="Real name"
          hint="Only this class’s teachers see it."
          defaultValue={real_name ?? ''}
          required={Boolean(managed)}
        />
        {managed && <Field name="name" label="Player name" hint="Other players see it." defaultValue={name} />}
      </Form>
      <PupilActions watched={watched} chosen={[pupil]} onDone={onDone}>
        {managed && !archived && <TaskButton task={release}>Release</TaskButton>}
      </PupilActions>
      {!archived && <MoreLink to={profilePath(name)}>Profile and games</MoreLink>}
    </Dialog>
  );
}
