import { signal } from '@preact/signals';

/** Whether a person can see the page: it is not hidden, frozen or being left. */
export const visible = signal(!document.hidden);

// Captured, as `freeze` and `resume` do not bubble from the document.
for (const type of ['visibilitychange', 'pageshow', 'resume', 'pagehide', 'freeze']) {
  const note = () => {
    visible.value = !document.hidden && type !== 'pagehide' && type !== 'freeze';
  };
  addEventListener(type, note, true);
}
