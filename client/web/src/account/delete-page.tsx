import { useState } from 'preact/hooks';
import { Form } from '../forms/form';
import { askFirst } from '../forms/question';
import { signOut, user } from '../net/session';
import { PasswordField } from '../sign-in/parts';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { DownloadData } from './own-data';

export default function DeleteAccountPage() {
  const [deleted, setDeleted] = useState(false);
  const me = user.value;
  if (deleted)
    return <MessagePage title="Your account is deleted">Thank you for playing. Come back any time.</MessagePage>;
  if (me === undefined) return <Loading what="your account" />;
  if (!me) return <MessagePage title="You are signed out">To delete an account, sign in to it first.</MessagePage>;
  const hasPassword = me.kind === 'person';
  const name = <bdi>{me.name}</bdi>;

  async function erase(field: (name: string) => string): Promise<void> {
    const text = <>{name} will be gone for good. Nobody can undo this.</>;
    if (!(await askFirst({ title: 'Delete your account?', text, yes: 'Delete', no: 'Keep it' }))) return;
    await signOut('account.delete', hasPassword ? { password: field('password') } : {});
    setDeleted(true);
  }

  return (
    <CardPage title="Delete your account">
      <h2>What goes</h2>
      <ul class="bullets">
        <li>Your name, {name}, and your profile.</li>
        <li>Your points, ratings, achievements and rewards.</li>
        <li>Your invitations, your bots, and the names you typed for players at one device.</li>
        <li>Your unfinished games, which you resign.</li>
      </ul>
      <h2>What stays</h2>
      <p>Your opponents keep their games and ratings. In those games you are shown as “Deleted player”.</p>
      <DownloadData />
      <hr />
      <Form key={me.name} submit="Delete my account" look="danger" onSubmit={erase}>
        {hasPassword && <PasswordField label="Password" />}
      </Form>
      <MoreLink to="account">Keep my account</MoreLink>
    </CardPage>
  );
}
