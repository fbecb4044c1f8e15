// A released pupil's password is their only way in, so the tab keeps it until the teacher has passed it on.

import type { PupilReleased } from '../../generated/protocol';
import { BoldName } from '../../profile/player';
import { Button } from '../../ui/button';
import { Copyable } from '../../ui/copyable';
import { Dialog } from '../../ui/dialog';
import { tabValue } from '../tab-value';

export const released = tabValue<PupilReleased>('released');

export function ReleasedDialog({ name, password }: PupilReleased) {
  const forget = () => released.keep(null);
  return (
    <Dialog title="Their password" onClose={forget}>
      <p>
        They sign in as <BoldName name={name} /> with this password, and then choose their own.{' '}
        <b>Once you close this, it cannot be shown again.</b>
      </p>
      <Copyable label="Their temporary password" text={password} look="stacked" />
      <Button onClick={forget}>I have passed it on</Button>
    </Dialog>
  );
}
