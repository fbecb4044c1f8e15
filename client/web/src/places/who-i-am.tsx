import { withQuery } from '../browser/address';
import { t } from '../language/messages';
import { connection } from '../net/connection';
import { takesSignUps } from '../net/server';
import { user } from '../net/session';
import { Initial } from '../profile/initial';
import { mayPlay } from '../sign-in/access';
import { ButtonLink, PrimaryLink } from '../ui/link';
import { Logo, useTitle } from '../ui/page';

function about(): string {
  if (SINGLE_FILE) return t('Your games and settings.');
  const me = user.value;
  if (me?.kind === 'guest') return t('You are a guest, in this browser only.');
  if (me !== null) return t('Your games, badges and settings.');
  return mayPlay() ? t('You can play without an account.') : t('You need an account to play here.');
}

/** The head of Me: the user's name, and for a guest or a visitor the ways to an account. */
export function WhoIAm() {
  const me = user.value;
  const offersAccount = !SINGLE_FILE && (me === null || me?.kind === 'guest') && connection.value !== 'lost';
  useTitle(t('Me'));
  return (
    <div class="card place-head">
      <div class="player">
        {me ? <Initial name={me.name} /> : <Logo />}
        <div>
          <h1>{me ? <bdi>{me.name}</bdi> : t('Me')}</h1>
          <p class="quiet">{about()}</p>
        </div>
      </div>
      {offersAccount && (
        <div class="actions">
          {takesSignUps() && <PrimaryLink to={withQuery('signup', { next: 'me' })}>{t('Sign up')}</PrimaryLink>}
          <ButtonLink to={withQuery('signin', { next: 'me' })}>{t('Sign in')}</ButtonLink>
        </div>
      )}
    </div>
  );
}
