// What the player has to know about the games on the device, or to decide.

import { signal } from '@preact/signals';
import { t } from '../language/messages';
import { accountKey, session } from '../net/session';
import { Button } from '../ui/button';
import { lazyPart } from '../ui/lazy';
import { deviceGames, unsaved } from './store';
import { gameOnScreen } from './tabs';
import { computerNeedsServer } from './turns';

const Questions = lazyPart(() => import('./sync/questions'));

const knowsOfStorage = signal(false);

function StorageNotice() {
  function dismiss(): void {
    knowsOfStorage.value = true;
  }
  if (knowsOfStorage.value || !deviceGames().some(({ id }) => unsaved.value.has(id))) return null;
  return (
    <div class="aside warning banner" role="alert">
      <p>
        {t('This browser’s storage is full or switched off. You can play, but keep this page open to keep your games.')}
      </p>
      <Button aria-label={t('Dismiss')} onClick={dismiss} icon="close" />
    </div>
  );
}

/** Questions wait until no game is on the screen. */
export function Notices() {
  const mayAsk = session.value !== 0 && !gameOnScreen() && deviceGames().length > 0;
  return (
    <>
      <StorageNotice />
      {computerNeedsServer.value && (
        <p class="aside warning banner" role="alert">
          {t('The computer needs the server once for this game. It moves when the server is back.')}
        </p>
      )}
      {!SINGLE_FILE && mayAsk && <Questions account={accountKey.value} />}
    </>
  );
}
