import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { absolute } from '../browser/address';
import { t } from '../language/messages';
import { loadRest } from '../language/rest';
import { catalogue } from '../net/catalogue';
import { connection } from '../net/connection';
import { asLocalWork } from '../net/routing';
import { Button } from './button';
import { Dialog } from './dialog';
import { CardPage, Loading, type PageProps } from './page';

const styleAddress = document.querySelector<HTMLMetaElement>('meta[name=screens-style]')?.content ?? '';
/** Its name changes with any script of the release. */
const ownScript = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
let style: Promise<unknown> | undefined;

/** The one style sheet of all such pages and parts. */
function loadStyle(): Promise<unknown> {
  style ??= new Promise((onload, reject) => {
    const onerror = () => {
      style = undefined;
      reject();
    };
    const sheet = { rel: 'stylesheet', href: absolute(styleAddress), onload, onerror };
    document.head.append(Object.assign(document.createElement('link'), sheet));
  });
  return style;
}

let missedWhileAway = false;

/**
 * Reloads if a file failed because the server was away and is back, or has a new release with other files.
 * Resolves to whether it did.
 */
async function reloadIfThatHelps(): Promise<boolean> {
  const home = await fetch(absolute('')).catch(() => null);
  const html = home?.ok ? await home.text().catch(() => null) : null;
  missedWhileAway ||= !html;
  if (!html || (!missedWhileAway && html.includes(ownScript) && html.includes(styleAddress))) return false;
  location.reload();
  return true;
}

/** The import of a module whose default export is a component. */
type Load<Props> = () => Promise<{ default: FunctionComponent<Props> }>;

const withStyle = async <Props,>(load: Load<Props>) =>
  (await asLocalWork(Promise.all([loadRest().then(load), SINGLE_FILE || loadStyle()])))[0].default;

/** A page whose code is fetched when it is first shown. If it `needsGames`, a first visit also waits for their list. */
export function lazy<Props extends object = PageProps>(load: Load<Props>, needsGames = true): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const [failed, setFailed] = useState(false);
    const away = !loaded.value && connection.value === 'lost';
    useLayoutEffect(() => {
      withStyle(load).then(
        (page) => {
          loaded.value = page;
        },
        async () => setFailed(!(await reloadIfThatHelps())),
      );
    }, [away]);
    const Page = loaded.value;
    if (Page && (catalogue.value || !needsGames)) return <Page {...props} />;
    return failed && !away ? (
      <CardPage title={t('This page did not arrive')}>
        <TryAgain />
      </CardPage>
    ) : (
      <Loading text={t('Loading the page…')} />
    );
  };
}

/**
 * A part of a page whose code is fetched when it is first shown. It never reloads the page, which may hold a game.
 * `meanwhile` stands in its place until it has come, and `fallback`, if there is one, once it has failed to.
 */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  fallback: (props: Props) => ComponentChildren = () => null,
  meanwhile: ComponentChildren = null,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      withStyle(load).then(
        (part) => {
          loaded.value = part;
        },
        () => {
          missedWhileAway = true;
          setFailed(true);
        },
      );
    }, []);
    const Part = loaded.value;
    if (Part) return <Part {...props} />;
    return (failed && fallback(props)) || meanwhile;
  };
}

export const lazyDialog = <Props extends { onClose(): void }>(load: Load<Props>) =>
  lazyPart(load, ({ onClose }) => (
    <Dialog title={t('This did not arrive')} onClose={onClose}>
      <TryAgain />
    </Dialog>
  ));

/** Only a reload helps: browsers remember a failed import. */
function TryAgain() {
  return (
    <>
      <p class="centred">{t('Check your connection, then try again.')}</p>
      <Button look="primary" onClick={() => location.reload()}>
        {t('Try again')}
      </Button>
    </>
  );
}
