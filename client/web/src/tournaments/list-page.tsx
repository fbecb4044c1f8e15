import { withQuery } from '../browser/address';
import { ToOwnClass } from '../classes/to-own-class';
import { t, tIn } from '../language/messages';
import { CodeEntry } from '../lobby/code-entry';
import { away } from '../net/away';
import { usePolled, useReply } from '../net/reply';
import { roles, user } from '../net/session';
import { mayBrowse } from '../sign-in/access';
import { Link } from '../ui/link';
import { OutOfReach, type PageProps, useTitle } from '../ui/page';
import { isAdmin } from './controls';
import { Listing, PastTournaments } from './listing';

interface Paging {
  cursor: string | null;
  pathOf(cursor: string | null): string;
}

function Own() {
  return <Listing title={t('Your tournaments')} answer={usePolled('tournament.mine', {})} />;
}

function Unfinished(paging: Paging) {
  return (
    <Listing
      {...paging}
      title={isAdmin() ? t('All on this server') : t('Open to everyone')}
      answer={usePolled('tournament.list', { all: isAdmin(), cursor: paging.cursor })}
      whenEmpty={t('None is on right now. You could create the next one!')}
    />
  );
}

function Finished(paging: Paging) {
  const answer = useReply('tournament.list', { over: true, all: isAdmin(), cursor: paging.cursor });
  return <Listing {...paging} title={tIn('heading of a list of tournaments', 'Finished')} answer={answer} />;
}

export default function TournamentsPage(props: PageProps) {
  if (away.value) return <OutOfReach />;
  if (!roles.value.sheltered) return <Tournaments {...props} />;
  return <ToOwnClass title={t('Tournaments')}>{t('Your teacher’s tournaments are on your class’s page.')}</ToOwnClass>;
}

function Tournaments({ query }: PageProps) {
  const name = user.value?.name;
  const paging = (list: string): Paging => ({
    cursor: query.get(list) || null,
    pathOf: (cursor) => withQuery('tournaments', { ...Object.fromEntries(query), [list]: cursor }),
  });
  useTitle(t('Tournaments'));
  return (
    <div class="broad columns tournament">
      <div class="stack">
        <div class="card stack">
          <h1>{t('Tournaments')}</h1>
          <p>
            {t('For a class, a club or a field of bots. Hand out a code and press Start: the rest runs by itself.')}
          </p>
          <Link to="tournaments/new" class="button primary large" icon="trophy">
            {t('Create a tournament')}
          </Link>
        </div>
        <CodeEntry label={t('Got a code?')} example="BCD-FGH-JKM" />
      </div>
      <div class="stack">
        {name && <Own />}
        {mayBrowse() && <Unfinished {...paging('open')} />}
        {name && <PastTournaments title={t('Your results')} name={name} {...paging('results')} />}
        {mayBrowse() && <Finished {...paging('finished')} />}
      </div>
    </div>
  );
}
