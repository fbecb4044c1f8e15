import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../language/messages';
import { Button } from './button';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The ref of a `dialog` that is modal for as long as it is rendered. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back, which removing alone would not.
    return () => shown?.close();
  }, []);
  return dialog;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const id = useId();
  const dialog = useModal();

  return (
    <dialog ref={dialog} class="card" aria-labelledby={id} onCancel={onClose}>
      <div class="stack">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button aria-label={t('Close')} onClick={onClose} icon="close" />
        </div>
        {children}
      </div>
    </dialog>
  );
}
