// A class, kept up to date.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { ClassView } from '../generated/protocol';
import { listen, tell } from '../net/connection';
import { stopAll } from '../net/follow';
import { useReply } from '../net/reply';
import { signInKey } from '../sign-in/secret';

/** What each tab of a class's page is given. */
export interface Watched extends ClassView {
  /** Goes up whenever the server says that the class has changed. */
  changes: number;
  /** For after a change of one's own, which the server would take up to a second to announce. */
  reread(): void;
}

/** Shown until the server answers, so that the head of the page stays while the teacher goes from tab to tab. */
let last: { key: string | null; info: ClassView['class'] } | null = null;

export function useClass(class_id: string) {
  const [changes, setChanges] = useState(0);
  const { reply, refusal, reread } = useReply('class.watch', { class_id }, changes);
  useLayoutEffect(
    () =>
      stopAll(
        listen((event) => {
          if (event.type === 'class.changed' && event.class_id === class_id) setChanges((count) => count + 1);
        }),
        () => tell('class.unwatch', { class_id }),
      ),
    [class_id],
  );
  if (reply) last = { key: signInKey(), info: reply.class };
  const info = last?.key === signInKey() && last.info.id === class_id ? last.info : undefined;
  const watched: Watched | undefined = reply && { ...reply, changes, reread };
  return { info, watched, refusal };
}
