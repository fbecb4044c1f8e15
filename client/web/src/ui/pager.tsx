import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';
import { Link } from './link';

/** A link's words, and its address: null at that end of the list. */
type Turn = [label: string, to: string | null];

export function Pager({ back, onward }: { back: Turn; onward: Turn }) {
  if (back[1] === null && onward[1] === null) return null;
  return (
    <div class="pager">
      {back[1] !== null && (
        <Link to={back[1]} class="button" icon="back">
          {back[0]}
        </Link>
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
