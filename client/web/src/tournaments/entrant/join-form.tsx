import { Field, Form } from '../../forms/form';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { server } from '../../net/server';
import { requestAsUser, user } from '../../net/session';
import { signInPath } from '../../net/sign-in-redirect';
import { BoldName } from '../../profile/player';
import { MoreLink } from '../../ui/link';

/** A guest, or a visitor who is about to become one, gives a nickname. Others play under their own names. */
export function JoinForm({ code, onJoined }: { code: string; onJoined?(): void }) {
  const asGuest = user.value ? user.value.kind === 'guest' : server.value.guests;

  async function join(field: (name: string) => string): Promise<void> {
    await requestAsUser('tournament.join', { code, nickname: asGuest ? field('nickname') : null });
    onJoined?.();
  }

  return (
    <>
      <Form submit={asGuest || user.value ? t('Join') : t('Sign in and join')} onSubmit={join}>
        {asGuest && (
          <Field
            name="nickname"
            label={t('Your nickname')}
            hint={t('Everyone in the tournament will see it.')}
            autocapitalize="words"
          />
        )}
        {!asGuest && user.value && (
          <p>{rich('You will play as {name}.', { name: <BoldName name={user.value.name} /> })}</p>
        )}
      </Form>
      {asGuest && <MoreLink to={signInPath()}>{t('I have an account')}</MoreLink>}
    </>
  );
}
