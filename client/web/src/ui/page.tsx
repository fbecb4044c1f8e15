// The frames that pages share.

import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Mark } from '../board/mark';
import { checkLink, link, silent } from '../net/connection';
import { CLOCK_MAY_RUN, hasTimedGame, mayBeCutOff } from '../play/alerts';
import { Link } from './link';
import { pageTitle } from './title';

export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

interface SheetProps {
  title: string;
  /** Shown in place of the title, which then names only the tab. */
  heading?: ComponentChildren;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page that is one card. */
export function Sheet({ title, heading, picture, children }: SheetProps) {
  useTitle(title);
  return (
    <div class="card sheet stack">
      {picture}
      <h1>{heading ?? title}</h1>
      {children}
    </div>
  );
}

export function HoppingMarks() {
  return (
    <div class="hopping">
      {(['x', 'o', 'x'] as const).map((side, place) => (
        <span key={place} class="tile">
          <Mark side={side} />
        </span>
      ))}
    </div>
  );
}

export function OutOfReach() {
  return (
    <Sheet title="The server is out of reach" picture={<HoppingMarks />}>
      <p class="centred">Check your connection. This page carries on by itself.</p>
      {hasTimedGame.value && mayBeCutOff() && (
        <p class="centred">
          You are in an online game. <b>{CLOCK_MAY_RUN}</b>
        </p>
      )}
      <button type="button" class="button primary" onClick={checkLink}>
        Try now
      </button>
    </Sheet>
  );
}

export function Loading({ what }: { what: string }) {
  if (link.value === 'lost' || silent.value) return <OutOfReach />;
  return <Sheet title={`Fetching ${what}…`} picture={<HoppingMarks />} />;
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Sheet title={title}>
      <p class="centred">{children}</p>
      <Link to="" class="button primary">
        Find a game to play
      </Link>
    </Sheet>
  );
}
