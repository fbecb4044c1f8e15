import { t } from '../language/messages';
import { device } from '../net/routing';

export function HintProgress() {
  return (
    <>
      {t('Looking for a good move…')}{' '}
      <progress value={device.value?.hintProgress.value} aria-label={t('Search for a hint')} />
    </>
  );
}
