import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading, Sheet } from './sheet';

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      load().then(
        (page) => {
          loaded.value = page;
        },
        () => setFailed(true),
      );
    }, []);
    const Page = loaded.value;
    if (Page) return <Page {...props} />;
    return failed ? <NotFetched /> : <Loading what="the page" />;
  };
}

/** Only a reload helps: browsers remember a failed import, and a new release has other files. */
function NotFetched() {
  return (
    <Sheet title="This page did not arrive">
      <p class="centred">Check your connection, then try again.</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </Sheet>
  );
}
