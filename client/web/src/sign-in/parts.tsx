// What the sign-in and account pages share.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { address, base, redirect, withQuery } from '../browser/address';
import { Field } from '../forms/form';
import { askFirst } from '../forms/question';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { server, takesSignUps } from '../net/server';
import { requestAsUser, user } from '../net/session';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Link } from '../ui/link';
import { CardPage } from '../ui/page';
import { noteCodeSaved } from './unsaved-codes';

/** The page of this site that the player was going to, else the home page. */
export function nextPath(): string {
  const next = address.value.query.get('next') ?? '';
  return /^[a-z][a-z-]*([/?]|$)/.test(next) && new URL(next, base).href.startsWith(base.href) ? next : '';
}

export const goToNextPath = (): void => redirect(nextPath());

/** A link to another sign-in page, which keeps the `next` path. */
export function SignInLink({ page, children }: { page: 'signin' | 'signup' | 'recover'; children: ComponentChildren }) {
  return <Link to={withQuery(page, { next: nextPath() })}>{children}</Link>;
}

export function NameField({ hint }: { hint?: string }) {
  return <Field name="name" label={t('Name')} autocomplete="username" hint={hint} />;
}

/** Tells a password manager whose password a form is about. */
export function HiddenNameField({ name }: { name: string }) {
  return <input hidden readOnly autocomplete="username" value={name} />;
}

export function PasswordField({ label }: { label: string }) {
  return <Field name="password" label={label} secret autocomplete="current-password" />;
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <Field name="new_password" label={label} secret autocomplete="new-password" hint={t('At least 8 characters.')} />
  );
}

/** Shown only where the server asks for a code. */
export function InvitationField({ code }: { code?: string }) {
  if (server.value.registration !== 'code') return null;
  const hint = t('Whoever runs this server has it.');
  return <Field key={code} name="code" label={t('Invitation code')} defaultValue={code} hint={hint} />;
}

export function GuestWarning() {
  if (user.value?.kind !== 'guest') return null;
  return (
    <p class="aside warning" role="note">
      {rich('Signing in to another account leaves the games of {name} behind.', { name: user.value.name })}
      {takesSignUps() && (
        <>
          {' '}
          {rich('To keep them, <a>sign up</a> instead.', {
            a: (inside) => <SignInLink page="signup">{inside}</SignInLink>,
          })}
        </>
      )}
    </p>
  );
}

/** Resolves to whether to go on and sign in. A guest who has played is asked, as there is no way back to a guest. */
export async function mayLeaveGuest(): Promise<boolean> {
  const guest = user.peek();
  if (guest?.kind !== 'guest') return true;
  const [{ stats, daily }, { games }] = await Promise.all([
    requestAsUser('user.get', {}),
    requestAsUser('game.list', {}),
  ]);
  if (stats.games + games.length + daily.best_streak === 0) return true;
  const text = rich('The games and achievements of {name} will be lost for good.', { name: guest.name });
  return askFirst({ title: t('Leave this guest behind?'), text, yes: t('Leave it behind'), no: t('Not now') });
}

/** On a page that shows a recovery code only once, for whoever comes back to it signed in. */
export function NewCodeOffer() {
  if (user.value?.kind !== 'person') return null;
  return (
    <p class="aside centred">
      {rich('You are signed in as {name}.', { name: <BoldName name={user.value.name} /> })}{' '}
      {rich('If you have not saved your recovery code, <a>get a new one</a>.', {
        a: (inside) => <Link to="account/code">{inside}</Link>,
      })}
    </p>
  );
}

export function RecoveryCode({ code, news, onDone }: { code: string; news: string; onDone(): void }) {
  const explanation = useRef<HTMLParagraphElement>(null);
  // The form that held the focus has gone, and a screen reader must not miss this.
  useLayoutEffect(() => explanation.current?.focus(), []);

  function confirmSaved(): void {
    if (user.value) noteCodeSaved(user.value.name);
    onDone();
  }

  return (
    <CardPage title={t('Save your recovery code')}>
      <p ref={explanation} tabIndex={-1}>
        {news}{' '}
        {rich(
          'If you forget your password, this code is the only way back in to the account {name}. <b>It is shown only once</b>, so write it down and keep it secret.',
          { name: <BoldName name={user.value?.name} />, b: (inside) => <b>{inside}</b> },
        )}
      </p>
      <Copyable label={t('Recovery code')} text={code} look="stacked" />
      <Button onClick={confirmSaved}>{t('I have saved it')}</Button>
    </CardPage>
  );
}
