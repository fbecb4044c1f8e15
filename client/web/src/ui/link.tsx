import type { ComponentChildren } from 'preact';
import { absolute, go } from '../address';

/** A link to another screen, which does not load the page again. */
export function Link({ to, ...rest }: { to: string; class?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={absolute(to)} onClick={follow} {...rest} />;
}
