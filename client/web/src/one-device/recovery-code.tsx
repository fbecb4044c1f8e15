// Recovery codes for players who sign up or in at a seat.

import { recall } from '../browser/storage';
import { TaskButton } from '../forms/attempt';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { requestSeparately } from '../net/separate-request';
import { BoldName } from '../profile/player';
import { useSecret } from '../sign-in/secret';
import { hasUnsavedCode, noteCodeSaved } from '../sign-in/unsaved-codes';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { rememberedPlayers, type SignedInPlayer } from './remembered-players';

/** A player with the code that they have just been given, or else with the password that can get a new one. */
export type CodeToSave = { player: SignedInPlayer } & ({ code: string } | { password: string });

/** Shows a code, or offers a new one. It asks first, as a new code ends one that may have been written down. */
export function CodeDialog({ toSave, onClose }: { toSave: CodeToSave; onClose(): void }) {
  const { name, token } = toSave.player;
  const [newCode, setNewCode] = useSecret();

  function confirmSaved(): void {
    noteCodeSaved(name);
    onClose();
  }

  async function replace(password: string): Promise<void> {
    setNewCode((await requestSeparately('account.new_recovery_code', { password }, token)).recovery_code);
  }

  const purpose = rich('If you forget your password, a recovery code is the only way back in to the account {name}.', {
    name: <BoldName name={name} />,
  });
  const showing = (code: string) => (
    <Dialog key="code" title={t('Save your recovery code')} onClose={onClose}>
      <p>
        {purpose} <b>{t('It is shown only once.')}</b>
      </p>
      <Copyable label={t('Recovery code')} text={code} lines={2} />
      <Button onClick={confirmSaved}>{t('I have saved it')}</Button>
    </Dialog>
  );
  if ('code' in toSave) return showing(toSave.code);
  if (newCode) return showing(newCode);
  return (
    <Dialog key="offer" title={t('Do you have your recovery code?')} onClose={onClose}>
      <p>
        {purpose} {t('If you have not saved yours, get a new one.')}
      </p>
      <TaskButton look="primary" task={() => replace(toSave.password)}>
        {t('Get a new recovery code')}
      </TaskButton>
      <Button onClick={confirmSaved}>{t('I have my code')}</Button>
    </Dialog>
  );
}

/** For whoever has just left their code in this tab, and for remembered players, who would never sign in again. */
export function UnsavedCodeNotices() {
  const names = new Set([recall('code-at-seat'), ...rememberedPlayers.value.map(({ name }) => name)]);
  return (
    <>
      {[...names].map(
        (name) =>
          name &&
          hasUnsavedCode(name) && (
            <p key={name} class="aside warning" role="note">
              {rich('{name} may not have saved their recovery code. Tap Sign in to get a new one.', {
                name: <BoldName name={name} />,
              })}
            </p>
          ),
      )}
    </>
  );
}
