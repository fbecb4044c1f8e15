import { useState } from 'preact/hooks';
import { forget, recall, remember } from '../browser/storage';
import { CARD_FAULTS, CardField, codeIn } from '../classes/cards/code-field';
import { Form } from '../forms/form';
import { TickBox } from '../forms/inputs';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { Refusal } from '../net/refusal';
import { requestSeparately } from '../net/separate-request';
import { takesSignUps } from '../net/server';
import { roles, timeZone } from '../net/session';
import { BoldName } from '../profile/player';
import { InvitationField, NameField, NewPasswordField, PasswordField } from '../sign-in/parts';
import { useSecret } from '../sign-in/secret';
import { signUpOnce, UnansweredSignUp } from '../sign-in/sign-up-once';
import { hasUnsavedCode } from '../sign-in/unsaved-codes';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { CodeDialog, type CodeToSave } from './recovery-code';
import { rememberPlayer, type SignedInPlayer } from './remembered-players';

interface SeatSignInProps {
  title: string;
  /** Whose password or card is wanted, if it is not for anyone who likes. */
  name?: string;
  onSignIn(player: SignedInPlayer): void;
  onClose(): void;
}

/** Signs a player in, or up, for a seat. Whoever is signed in to the page stays so. */
export function SeatSignIn({ title, name, onSignIn, onClose }: SeatSignInProps) {
  const [isNew, setIsNew] = useState(false);
  const [hasCard, setHasCard] = useState(Boolean(roles.value.managed));
  const [remembered, setRemembered] = useState(false);
  const [toSave, setToSave] = useSecret<CodeToSave>();
  const [wasReset, setWasReset] = useState<SignedInPlayer | null>(null);

  /** This comes after any notice, as sitting down may start a game, which would take the notice away. */
  function sitDown(player: SignedInPlayer): void {
    onSignIn(player);
    onClose();
  }

  async function signIn(field: (name: string) => string): Promise<void> {
    const fields = { name: name ?? field('name'), password: field(isNew ? 'new_password' : 'password'), ...timeZone() };
    const { user, token, recovery_code, temporary_password } = await (isNew
      ? signUpOnce(
          fields,
          () => requestSeparately('auth.register', { ...fields, code: field('code') || null }),
          () => requestSeparately('auth.login', fields),
        )
      : requestSeparately('auth.login', fields));
    const player = { name: user.name, token };
    if (remembered) rememberPlayer(player);
    if (recall('signing-up')?.trim() === user.name) forget('signing-up');
    if (temporary_password) return setWasReset(player);
    if (!recovery_code && !hasUnsavedCode(user.name)) return sitDown(player);
    remember('code-at-seat', user.name);
    setToSave(recovery_code ? { player, code: recovery_code } : { player, password: fields.password });
  }

  /** A card is never remembered, as pupils share their devices. */
  async function signInByCard(field: (name: string) => string): Promise<void> {
    const { user, token } = await requestSeparately('auth.card', { card: codeIn(field('card')), ...timeZone() });
    if (!name || user.name === name) return sitDown({ name: user.name, token });
    await requestSeparately('auth.logout', {}, token);
    throw new Refusal(
      'bad_credentials',
      t('That is someone else’s card. This game needs the card of {name}.', { name }),
    );
  }

  if (hasCard) {
    return (
      <Dialog key="card" title={title} onClose={onClose}>
        <Form submit={t('Sign in')} faults={CARD_FAULTS} onSubmit={signInByCard}>
          {name && <p>{rich('{name} needs their card to play here again.', { name: <BoldName name={name} /> })}</p>}
          <CardField />
        </Form>
        <Button onClick={() => setHasCard(false)}>{t('I have a password')}</Button>
      </Dialog>
    );
  }
  if (wasReset) {
    const proceed = () => sitDown(wasReset);
    return (
      <Dialog key="reset" title={t('Choose your own password')} onClose={proceed}>
        <p>
          {rich(
            'An admin has reset the password of {name}, and knows the one that you typed. After this game, sign in at the top of the page or on your own device, and choose one that only you know.',
            { name: <BoldName name={wasReset.name} /> },
          )}
        </p>
        <Button look="primary" onClick={proceed}>
          {t('Got it')}
        </Button>
      </Dialog>
    );
  }
  if (toSave) return <CodeDialog toSave={toSave} onClose={() => sitDown(toSave.player)} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={isNew ? t('Sign up') : t('Sign in')} onSubmit={signIn}>
        {isNew && <UnansweredSignUp atSeat />}
        {isNew && <InvitationField />}
        {name ? (
          <p>{rich('{name} needs their password to play here again.', { name: <BoldName name={name} /> })}</p>
        ) : (
          <NameField />
        )}
        {isNew ? <NewPasswordField label={t('Password')} /> : <PasswordField label={t('Password')} />}
        <TickBox label={t('Remember me here')} checked={remembered} onChange={setRemembered}>
          {t('Anyone at this device can then play as you.')}
        </TickBox>
      </Form>
      {!isNew && <Button onClick={() => setHasCard(true)}>{t('I have a card')}</Button>}
      {!name && takesSignUps() && (
        <Button onClick={() => setIsNew(!isNew)}>{isNew ? t('I have an account') : t('I am new here')}</Button>
      )}
    </Dialog>
  );
}
