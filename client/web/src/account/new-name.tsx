import { address } from '../browser/address';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { tell } from '../net/connection';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';

/** It stays until the player confirms it, on any device, and waits while a board is shown. */
export default function NewName({ from, to }: { from: string; to: string }) {
  if (/^game\/|\/projector$/.test(address.value.path)) return null;
  return (
    <div class="aside warning banner new-name" role="alert">
      <p>
        {rich('An admin has changed your name from {oldName} to {newName}. Sign in with the new name from now on.', {
          oldName: from,
          newName: <BoldName name={to} />,
        })}
      </p>
      <Button onClick={() => tell('account.name_seen', { name: to })}>{t('Got it')}</Button>
    </div>
  );
}
