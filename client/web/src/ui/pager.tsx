import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Problem } from '../forms/attempt';
import { t } from '../language/messages';
import type { Refusal } from '../net/refusal';
import { Icon } from './icon';
import { ButtonLink, Link } from './link';
import { whileWaiting } from './page';

/** A link's words, and its address: null at that end of the list. */
type Turn = [label: string, to: string | null];

export function Pager({ back, onward }: { back: Turn; onward: Turn }) {
  if (back[1] === null && onward[1] === null) return null;
  return (
    <div class="pager">
      {back[1] !== null && (
        <ButtonLink to={back[1]} icon="back">
          {back[0]}
        </ButtonLink>
      )}
      {onward[1] !== null && (
        <Link to={onward[1]} class="button onward">
          {onward[0]}
          <Icon name="forward" />
        </Link>
      )}
    </div>
  );
}

export interface RowsProps {
  answer: { asked: { cursor?: string | null }; reply?: { next?: string | null }; refusal?: Refusal; busy: boolean };
  whenEmpty?: string;
  /** The address of the page at a cursor, or of the first. Without it, there are no links to other pages. */
  pathOf?(cursor: string | null): string;
  look?: string;
  label?: string;
  children?: ComponentChild[];
}

/** One page of a list that comes from the server, or why it has no rows. */
export function Rows({ answer: { asked, reply, refusal }, whenEmpty, pathOf, look = '', label, children }: RowsProps) {
  const turnTo = (cursor: string | null, exists: unknown) => (pathOf && exists ? pathOf(cursor) : null);
  return (
    <>
      <Problem text={refusal?.message} />
      {children?.length ? (
        <ul class={`rows ${look}`} aria-label={label}>
          {children}
        </ul>
      ) : (
        !refusal && (
          <p class="quiet" role="status">
            {reply ? whenEmpty : whileWaiting(t('Fetching…'))}
          </p>
        )
      )}
      <Pager
        back={[t('Newest'), turnTo(null, asked.cursor)]}
        onward={[t('Older'), turnTo(reply?.next ?? null, reply?.next)]}
      />
    </>
  );
}

/** For the section that holds a list: a new page is read from its top, unless the list itself scrolls to a row. */
export function usePageTurn(cursor: string | null | undefined, scrollsItself = false) {
  const section = useRef<HTMLElement>(null);
  const shown = useRef(cursor);
  useLayoutEffect(() => {
    // A filter drops the cursor too, and must keep the focus.
    const filtering = document.activeElement?.matches('input, select');
    if (shown.current !== cursor && !filtering) {
      section.current?.focus({ preventScroll: true });
      if (!scrollsItself) section.current?.scrollIntoView();
    }
    shown.current = cursor;
  }, [cursor]);
  return section;
}
