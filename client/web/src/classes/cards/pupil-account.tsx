import { Blocked } from '../../account/blocked';
import { DownloadData } from '../../account/own-data';
import { TaskButton } from '../../forms/attempt';
import { TickBox } from '../../forms/inputs';
import { CardPage } from '../../ui/page';
import { askAndSignOut, IDLE_MINUTES, isOnCard, isOwnDevice, setOwnDevice } from './session';

/** The account page of a pupil whom a teacher looks after. They have no password, and cannot delete themselves. */
export function PupilAccount({ name }: { name: string }) {
  return (
    <CardPage title="Your account" heading={<bdi>{name}</bdi>}>
      <p class="centred">You sign in with your card. If you lose it, your teacher can make you a new one.</p>
      <TaskButton look="primary large" task={askAndSignOut}>
        Sign out
      </TaskButton>
      {isOnCard() && (
        <TickBox label="Nobody else uses this device" checked={isOwnDevice.value} onChange={setOwnDevice}>
          {`With this ticked, you stay signed in. Without it, you are signed out after ${IDLE_MINUTES} minutes away.`}
        </TickBox>
      )}
      <Blocked />
      <hr />
      <h2>Your data</h2>
      <p class="quiet">Get what is stored about you as one file. To have it deleted, ask your teacher.</p>
      <DownloadData />
    </CardPage>
  );
}
