// Offers of notifications where they would help, until the player has once said no.

import { useState } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { decline, declined, isOn, obstacle, turnOn } from './subscription';

/** An offer that has been `taken` up stays, to show how that went. */
const isDue = (key: string, taken: boolean) => !declined.value && (taken || !(isOn() || obstacle(key)));

function Question({ serverKey, text, onAccept }: { serverKey: string; text: string; onAccept?(): void }) {
  const { attempt, busy, problem } = useAttempt();

  function accept(): void {
    onAccept?.();
    attempt(() => turnOn(serverKey));
  }

  if (isOn()) return <p role="status">{t('Notifications are on. You can turn them off in Settings.')}</p>;
  return (
    <>
      <p>{text}</p>
      <Problem text={problem} />
      <div class="actions">
        <Button busy={busy} onClick={accept}>
          {t('Notify me')}
        </Button>
        <Button onClick={decline}>{t('Not now')}</Button>
      </div>
    </>
  );
}

/** `children` is the question. */
export function NotificationOffer({ serverKey: key, children }: { serverKey: string | null; children: string }) {
  const [accepted, setAccepted] = useState(false);
  return key && isDue(key, accepted) ? (
    <div class="aside stack push-offer">
      <Question serverKey={key} text={children} onAccept={() => setAccepted(true)} />
    </div>
  ) : null;
}

/** For a game by days, whose panel has room only for a button. */
export function TurnOffer() {
  const [opened, setOpened] = useState(false);
  const key = useReply('push.key', {}).reply?.key;
  return key && isDue(key, opened) ? (
    <>
      <Button look="next-game" onClick={() => setOpened(true)}>
        {t('Notify me')}
      </Button>
      {opened && (
        <div class="push-dialog">
          <Dialog title={t('Notifications')} onClose={() => setOpened(false)}>
            <Question serverKey={key} text={t('Do you want a notification when it is your turn?')} />
          </Dialog>
        </div>
      )}
    </>
  ) : null;
}
