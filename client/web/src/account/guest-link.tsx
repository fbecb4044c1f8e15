import { absolute } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import type { LinkMade } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { requestAsUser } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Copyable } from '../ui/copyable';
import { dayAndTime } from '../ui/format';

/**
 * A one-time link that moves a guest to another browser.
 * The code is in the link's fragment, which no server or proxy is sent.
 */
export function GuestLink() {
  const [made, setMade] = useSecret<LinkMade>();
  const make = async () => setMade(await requestAsUser('auth.link', {}));
  return (
    <>
      <hr />
      <h2>{t('Play in another browser')}</h2>
      <p class="quiet">
        {t(
          'Take your games along by a link, with no account. In an installed app, paste it where a friend’s code goes.',
        )}
      </p>
      <TaskButton task={make} icon="send">
        {made ? t('Get a new link') : t('Get a one-time link')}
      </TaskButton>
      {made && (
        <>
          <Copyable key={made.code} label={t('One-time link')} text={absolute(`carry#${made.code}`)} />
          <p class="aside warning" role="alert">
            {rich('<b>Keep it to yourself:</b> whoever opens it plays as you. It works once, until {dateAndTime}.', {
              b: (inside) => <b>{inside}</b>,
              dateAndTime: dayAndTime(made.expires_at),
            })}
          </p>
        </>
      )}
    </>
  );
}
