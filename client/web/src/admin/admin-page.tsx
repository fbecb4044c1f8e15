import type { ComponentChildren } from 'preact';
import type { Figures } from '../generated/protocol';
import { phrased, t, tIn } from '../language/messages';
import { usePolled } from '../net/reply';
import { user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { Restricted } from '../sign-in/access';
import { signInKey } from '../sign-in/secret';
import type { IconName } from '../ui/icon';
import { Link, MoreLink, PrimaryLink } from '../ui/link';
import { CardPage, Loading, type PageProps, useTitle } from '../ui/page';
import { Data } from './data';
import { RunningGames } from './games';
import { Log } from './log';
import { Overview } from './overview';
import { Players } from './players';
import { Settings } from './settings';
import { StarRatings } from './stars';

interface Part {
  path: string;
  name: string;
  icon: IconName;
  show(figures: Figures, query: URLSearchParams, path: string): ComponentChildren;
}

/** The first part, or one of the pages that it leads to. */
function ServerPart({ figures, path }: { figures: Figures; path: string }) {
  if (path === 'admin/settings') return <Settings />;
  return path === 'admin/data' ? <Data isCluster={figures.processes.length > 0} /> : <Overview figures={figures} />;
}

const PARTS: [Part, ...Part[]] = [
  {
    path: 'admin',
    name: t('Server'),
    icon: 'chart',
    show: (figures, _, path) => <ServerPart figures={figures} path={path} />,
  },
  { path: 'admin/players', name: t('Players'), icon: 'person', show: (_, query) => <Players query={query} /> },
  { path: 'admin/games', name: t('Games'), icon: 'swords', show: () => <RunningGames /> },
  {
    path: 'admin/stars',
    name: t('Stars'),
    icon: 'star',
    show: ({ stars }, query) => <StarRatings spread={stars} query={query} />,
  },
  {
    path: 'admin/log',
    name: tIn('noun: a list of what was done', 'Log'),
    icon: 'book',
    show: (_, query) => <Log query={query} />,
  },
];

export default function AdminPage(props: PageProps) {
  return (
    <Restricted allowed={Boolean(user.value)}>
      <ForAdmins key={signInKey()} {...props} />
    </Restricted>
  );
}

/** The server is asked who is an admin, as that can change while the page is open. */
function ForAdmins(props: PageProps) {
  const { reply, refusal } = usePolled('admin.figures', {});
  if (reply) return <AdminTabs {...props} figures={reply} />;
  if (!refusal) return <Loading text={t('Loading the server’s figures…')} />;
  return (
    <CardPage title={t('This page is for admins')}>
      <p class="centred">{refusal.message}</p>
      <PrimaryLink to="">{t('Find a game to play')}</PrimaryLink>
      <MoreLink to={signInPath()}>{t('Sign in as an admin')}</MoreLink>
    </CardPage>
  );
}

function AdminTabs({ param: path, query, figures }: PageProps & { figures: Figures }) {
  const shown = PARTS.find((part) => part.path === path) ?? PARTS[0];
  useTitle(t('Admin: {page}', { page: shown.name }));
  return (
    <div class="broad stack admin">
      <div class="card card-head admin-head">
        <h1>{t('Run this server')}</h1>
        <nav aria-label={tIn('the pages for running the server', 'Admin')}>
          {PARTS.map((part) => (
            <Link
              key={part.path}
              to={part.path}
              class="button"
              aria-current={part === shown && 'page'}
              icon={part.icon}
            >
              {part.name}
            </Link>
          ))}
        </nav>
      </div>
      {figures.problems.map((problem, place) => (
        <p key={problem} class="problem" role="alert">
          {phrased(problem, figures.problem_phrases?.[place])}
        </p>
      ))}
      {shown.show(figures, query, path)}
    </div>
  );
}
