import { useState } from 'preact/hooks';
import { Form } from '../forms/form';
import { askFirst } from '../forms/question';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { signOut, user } from '../net/session';
import { PasswordField } from '../sign-in/parts';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { DownloadData } from './own-data';

export default function DeleteAccountPage() {
  const [deleted, setDeleted] = useState(false);
  const me = user.value;
  if (deleted)
    return (
      <MessagePage title={t('Your account is deleted')}>{t('Thank you for playing. Come back any time.')}</MessagePage>
    );
  if (me === undefined) return <Loading text={t('Loading your account…')} />;
  if (!me)
    return <MessagePage title={t('You are signed out')}>{t('To delete an account, sign in to it first.')}</MessagePage>;
  const hasPassword = me.kind === 'person';
  const { name } = me;

  async function erase(field: (name: string) => string): Promise<void> {
    const text = rich('{name} will be gone for good. Nobody can undo this.', { name });
    if (!(await askFirst({ title: t('Delete your account?'), text, yes: t('Delete'), no: t('Keep it') }))) return;
    await signOut('account.delete', hasPassword ? { password: field('password') } : {});
    setDeleted(true);
  }

  return (
    <CardPage title={t('Delete your account')}>
      <h2>{t('What goes')}</h2>
      <ul class="bullets">
        <li>{rich('Your name, {name}, and your profile.', { name })}</li>
        <li>{t('Your points, ratings, achievements and rewards.')}</li>
        <li>{t('Your invitations, your bots, and the names you typed for players at one device.')}</li>
        <li>{t('Your unfinished games, which you resign.')}</li>
      </ul>
      <h2>{t('What stays')}</h2>
      <p>{t('Your opponents keep their games and ratings. In those games you are shown as “Deleted player”.')}</p>
      <DownloadData />
      <hr />
      <Form key={me.name} submit={t('Delete my account')} look="danger" onSubmit={erase}>
        {hasPassword && <PasswordField label={t('Password')} />}
      </Form>
      <MoreLink to="account">{t('Keep my account')}</MoreLink>
    </CardPage>
  );
}
