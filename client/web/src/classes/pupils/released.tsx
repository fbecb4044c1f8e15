// A released pupil's password is their only way in, so the tab keeps it until the teacher has passed it on.

import type { ClassMember, PupilReleased } from '../../generated/protocol';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { BoldName } from '../../profile/player';
import { Button } from '../../ui/button';
import { Copyable } from '../../ui/copyable';
import { Dialog } from '../../ui/dialog';
import { tabValue } from '../tab-value';

export const released = tabValue<PupilReleased>('released');

/** It shows once the pupil whose password is kept has been released. */
export function ReleasedDialog({ pupils }: { pupils: ClassMember[] }) {
  const slip = released.kept.value;
  if (!slip || !pupils.some(({ name, managed }) => name === slip.name && !managed)) return null;
  const { name, password } = slip;
  const forget = () => released.keep(null);
  return (
    <Dialog title={t('Their password')} onClose={forget}>
      <p>
        {rich('They sign in as {name} with this password, and then choose their own.', {
          name: <BoldName name={name} />,
        })}{' '}
        <b>{t('Once you close this, it cannot be shown again.')}</b>
      </p>
      <Copyable label={t('Their temporary password')} text={password} look="stacked" />
      <Button onClick={forget}>{t('I have passed it on')}</Button>
    </Dialog>
  );
}
