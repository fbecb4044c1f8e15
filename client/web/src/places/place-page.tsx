// The pages of Learn, Compete and Me. They ask the server for nothing.

import type { FunctionComponent } from 'preact';
import { t } from '../language/messages';
import { NEEDS_SERVER } from '../lobby/online';
import { connection } from '../net/connection';
import { roles, user } from '../net/session';
import { Licences } from '../single-file/licences';
import { Link } from '../ui/link';
import { type PageProps, useTitle } from '../ui/page';
import { competeEntries, type Entry, learnEntries, meEntries } from './entries';
import { GetTheApp } from './get-the-app';
import { WhoIAm } from './who-i-am';

function obstacleTo({ needsServer, needsAccount }: Entry): string | null {
  if (needsServer && connection.value === 'lost') return NEEDS_SERVER;
  return needsAccount && user.value !== undefined ? t('Sign in first') : null;
}

function EntryCard(entry: Entry) {
  const obstacle = obstacleTo(entry);
  return (
    <li>
      <Link to={entry.to} class="card entry">
        <span class="entry-pictures" dir="ltr" aria-hidden="true">
          {entry.pictures}
        </span>
        <b>{entry.name}</b> <small>{entry.about}</small> {obstacle && <span class="obstacle">{obstacle}</span>}
      </Link>
    </li>
  );
}

function Entries({ of }: { of: Entry[] }) {
  const offered = of.filter(({ hidden, needsServer }) => !hidden && !(SINGLE_FILE && needsServer));
  return (
    <ul class="entries">
      {offered.map((entry) => (
        <EntryCard key={entry.to} {...entry} />
      ))}
    </ul>
  );
}

function Heading({ title, children }: { title: string; children: string }) {
  useTitle(title);
  return (
    <div class="card place-head">
      <h1>{title}</h1>
      <p class="quiet">{children}</p>
    </div>
  );
}

const PAGES: Record<string, FunctionComponent> = {
  learn: () => (
    <>
      <Heading title={t('Learn')}>{t('Get better each day.')}</Heading>
      <Entries of={learnEntries()} />
    </>
  ),
  compete: () => (
    <>
      <Heading title={t('Compete')}>
        {roles.value.sheltered ? t('Take on your class.') : t('Take on everyone.')}
      </Heading>
      <Entries of={competeEntries()} />
    </>
  ),
  me: () => (
    <>
      <WhoIAm />
      <Entries of={meEntries()} />
      {SINGLE_FILE ? <Licences /> : <GetTheApp />}
    </>
  ),
};

export default function PlacePage({ param: place }: PageProps) {
  const Page = PAGES[place];
  return <div class="place-page stack">{Page && <Page />}</div>;
}
