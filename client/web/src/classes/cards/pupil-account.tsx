import { Blocked } from '../../account/blocked';
import { DownloadData } from '../../account/own-data';
import { TaskButton } from '../../forms/attempt';
import { TickBox } from '../../forms/inputs';
import { t } from '../../language/messages';
import { CardPage } from '../../ui/page';
import { askAndSignOut, IDLE_MINUTES, isOnCard, isOwnDevice, setOwnDevice } from './session';

/** The account page of a pupil whom a teacher looks after. They have no password, and cannot delete themselves. */
export function PupilAccount({ name }: { name: string }) {
  return (
    <CardPage title={t('Your account')} heading={<bdi>{name}</bdi>}>
      <p class="centred">{t('You sign in with your card. If you lose it, your teacher can make you a new one.')}</p>
      <TaskButton look="primary large" task={askAndSignOut}>
        {t('Sign out')}
      </TaskButton>
      {isOnCard() && (
        <TickBox label={t('Nobody else uses this device')} checked={isOwnDevice.value} onChange={setOwnDevice}>
          {t(
            'With this ticked, you stay signed in. Without it, you are signed out after {minutes, plural, one {# minute} other {# minutes}} away.',
            { minutes: IDLE_MINUTES },
          )}
        </TickBox>
      )}
      <Blocked />
      <hr />
      <h2>{t('Your data')}</h2>
      <p class="quiet">{t('Get what is stored about you as one file. To have it deleted, ask your teacher.')}</p>
      <DownloadData />
    </CardPage>
  );
}
