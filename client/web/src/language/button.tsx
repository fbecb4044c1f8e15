import { useState } from 'preact/hooks';
import { Icon } from '../ui/icon';
import { lazyDialog } from '../ui/lazy';
import { t } from './messages';

const Chooser = lazyDialog(() => import('./chooser'));

/** In the top bar it is only a sign, which needs no reading. */
export function LanguageButton({ inBar }: { inBar?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={inBar ? 'pill round language' : 'button language'} onClick={() => setOpen(true)}>
        <Icon name="language" />
        <span class={inBar ? 'sr-only' : undefined}>{t('Language')}</span>
      </button>
      {isOpen && <Chooser onClose={() => setOpen(false)} />}
    </>
  );
}
