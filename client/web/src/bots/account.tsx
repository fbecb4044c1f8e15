import { useLayoutEffect, useRef } from 'preact/hooks';
import { withQuery } from '../browser/address';
import { ShortForm } from '../forms/inputs';
import type { BotToken } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { takesSignUps } from '../net/server';
import { requestAsUser, user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { profilePath } from '../profile/player';
import { Copyable } from '../ui/copyable';
import { ButtonLink, Link, PrimaryLink } from '../ui/link';

export function NeedsAccount() {
  return (
    <>
      <p>
        {t('A bot belongs to a player, so you need an account of your own first.')}
        {!takesSignUps() && ` ${t('Whoever runs this server can make you one.')}`}
      </p>
      {takesSignUps() && <PrimaryLink to={withQuery('signup', { next: 'bots' })}>{t('Sign up')}</PrimaryLink>}
      <ButtonLink to={signInPath()}>{t('Sign in')}</ButtonLink>
    </>
  );
}

export function NewBot({ onMade }: { onMade(bot: BotToken): void }) {
  return (
    <>
      <p>{t('A bot has a name and a rating of its own, and signs in with a secret token.')}</p>
      <ShortForm
        label={t('Name of a new bot')}
        submit={t('Create bot')}
        onSubmit={async (name) => onMade(await requestAsUser('bot.create', { name }))}
      />
      <p class="quiet">
        {rich('A bot that you already have gets a new token under <a>Your bots</a>.', {
          a: (inside) => <Link to={`${profilePath(user.value?.name ?? '')}#bots`}>{inside}</Link>,
        })}
      </p>
    </>
  );
}

export function Token({ bot }: { bot: BotToken }) {
  const explanation = useRef<HTMLParagraphElement>(null);
  // The button that held the focus has gone, and a screen reader must not miss this.
  useLayoutEffect(() => explanation.current?.focus(), []);
  return (
    <>
      <p ref={explanation} tabIndex={-1} class="aside warning">
        {rich(
          'This token signs {name} in. <b>It is shown only until you leave this page</b>, so save it now and keep it secret.',
          { name: bot.user.name, b: (inside) => <b>{inside}</b> },
        )}
      </p>
      <Copyable label={t('Token')} text={bot.token} />
    </>
  );
}
