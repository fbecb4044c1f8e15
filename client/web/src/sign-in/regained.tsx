import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { user } from '../net/session';
import { profilePath } from '../profile/player';
import { Button } from '../ui/button';
import { PrimaryLink } from '../ui/link';
import { CardPage, Loading } from '../ui/page';
import { goToNextPath, RecoveryCode } from './parts';

/** What follows a recovery or an admin's reset. The link to the bots comes second, as it would take the code away. */
export function AccountRegained({ code, news }: { code: string; news: string }) {
  const [saved, setSaved] = useState(false);
  return saved ? <EndedBotTokens /> : <RecoveryCode code={code} news={news} onDone={() => setSaved(true)} />;
}

/** Whoever owns no bot goes straight on. */
function EndedBotTokens() {
  const { reply, refusal } = useReply('bot.list', {});
  const goesOn = Boolean(refusal) || reply?.bots.length === 0;
  useLayoutEffect(() => {
    if (goesOn) goToNextPath();
  }, [goesOn]);
  if (!reply || goesOn || !user.value) return <Loading text={t('Loading your account…')} />;
  return (
    <CardPage title={t('Your bots need new tokens')}>
      <p role="alert">
        {t('Their tokens ended with your old password. These bots cannot sign in until they have new ones:')}
      </p>
      <ul class="bullets">
        {reply.bots.map(({ name }) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <PrimaryLink to={`${profilePath(user.value.name)}#bots`}>{t('Go to your bots')}</PrimaryLink>
      <Button onClick={goToNextPath}>{t('Not now')}</Button>
    </CardPage>
  );
}
