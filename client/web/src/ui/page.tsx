// What pages are built from: the title, the card, and the loading and message pages.

import { signal } from '@preact/signals';
import file from 'assets/art/logo.svg';
import type { ComponentChildren, Ref } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { MarkTile } from '../board/mark';
import { t } from '../language/messages';
import { away } from '../net/away';
import { checkConnection } from '../net/connection';
import { NEEDS_SERVER } from '../net/refusal';
import { localWork } from '../net/routing';
import { CLOCK_MAY_RUN, hasTimedGame, mayBeCutOff } from '../play/alerts';
import { Button } from './button';
import { PrimaryLink } from './link';

export function HoppingMarks() {
  return (
    <div class="hopping">
      {(['x', 'o', 'x'] as const).map((side, place) => (
        <MarkTile key={place} side={side} />
      ))}
    </div>
  );
}

export function Logo() {
  return <img class="logo" src={new URL(file, import.meta.url).href} alt="" width={96} height={96} />;
}

export function useTitle(title: string): void {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

export interface PageProps {
  /** What the route's pattern captured, such as a game's id. It may be empty. */
  param: string;
  query: URLSearchParams;
}

interface CardPageProps {
  title: string;
  /** Shown in place of the title, which then names only the tab. */
  heading?: ComponentChildren;
  picture?: ComponentChildren;
  /** More CSS classes, such as `wide`. */
  look?: string;
  children?: ComponentChildren;
}

/** A page that is one card. */
export function CardPage({ title, heading, picture, look = '', children }: CardPageProps) {
  useTitle(title);
  return (
    <div class={`card card-page stack ${look}`}>
      {picture}
      <h1>{heading ?? title}</h1>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  /** What stands at the other end of the title's line. */
  aside?: ComponentChildren;
  /** Lets the caller move the focus to the section. */
  focusRef?: Ref<HTMLElement>;
  busy?: boolean;
  children: ComponentChildren;
}

/** One card of a page that has several. */
export function Section({ title, aside, focusRef, busy, children }: SectionProps) {
  const id = useId();
  return (
    <section
      ref={focusRef}
      class="card stack"
      tabIndex={focusRef ? -1 : undefined}
      aria-labelledby={id}
      aria-busy={busy}
    >
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** In place of a page that needs the server. */
export function OutOfReach() {
  return (
    <CardPage title={t('The server is out of reach')} picture={<HoppingMarks />}>
      <p class="centred">{t('This page needs it, and carries on by itself when it is back.')}</p>
      {hasTimedGame.value && mayBeCutOff() && (
        <p class="centred">
          {t('You are in an online game.')} <b>{CLOCK_MAY_RUN}</b>
        </p>
      )}
      <PrimaryLink to="">{t('Play on this device')}</PrimaryLink>
      <Button onClick={checkConnection}>{t('Try now')}</Button>
    </CardPage>
  );
}

const waitsForServer = () => !SINGLE_FILE && away.value && localWork.value === 0;

/** What a part of a page says until its answer comes. */
export const whileWaiting = (words: string): string => (waitsForServer() ? NEEDS_SERVER : words);

export function Loading({ text }: { text: string }) {
  if (waitsForServer()) return <OutOfReach />;
  return <CardPage title={text} picture={<HoppingMarks />} />;
}

interface MessagePageProps {
  title: string;
  /** The link's label and path. By default it leads home. */
  next?: [label: string, to: string];
  children: ComponentChildren;
}

/** A page with one message, and a link to the next page. */
export function MessagePage({ title, next: [label, to] = [t('Find a game to play'), ''], children }: MessagePageProps) {
  return (
    <CardPage title={title}>
      <p class="centred">{children}</p>
      <PrimaryLink to={to}>{label}</PrimaryLink>
    </CardPage>
  );
}

export const pageTitle = signal('');
