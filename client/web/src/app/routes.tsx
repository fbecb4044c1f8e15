// The app's places, and which page each address shows. The navigation bar and the router both read this table.
// The single file leaves out the pages that need the server.

import type { ComponentChildren, FunctionComponent } from 'preact';
import { decoded } from '../browser/address';
import { t, tIn } from '../language/messages';
import HomePage from '../lobby/home-page';
import QueuePage from '../lobby/queue-page';
import { user } from '../net/session';
import GamePage from '../play/game-page';
import { mayBrowse, mayPlay, Restricted } from '../sign-in/access';
import type { IconName } from '../ui/icon';
import { lazy } from '../ui/lazy';
import { MessagePage, type PageProps } from '../ui/page';

/** The pattern's first group becomes the page's `param`. Whoever is not `allowed` is sent to sign in. */
type Route = [pattern: RegExp, page: FunctionComponent<PageProps>, allowed?: (props: PageProps) => boolean];

interface Place {
  name: string;
  /** The address of its own page. */
  to: string;
  icon: IconName;
  /** The screens on which the bar marks this place. */
  routes: Route[];
}

const SignInPage = /* @__PURE__ */ lazy(() => import('../sign-in/sign-in-page'));

/** Shows the entries of Learn, Compete or Me, which places/entries.tsx lists. */
const PlacePage = lazy(() => import('../places/place-page'), false);

const Home = (props: PageProps) =>
  !SINGLE_FILE && user.value === null && !mayPlay() && !mayBrowse() ? <SignInPage {...props} /> : <HomePage />;

/** A guest on a private server still sees their own profile. */
const maySeePlayer = ({ param: name }: PageProps) => mayBrowse() || name === user.value?.name;

/** A link with a seed starts a puzzle at once. */
const mayOpenPuzzles = ({ query }: PageProps) => mayPlay() || !query.has('seed');

const accountRoutes = (): Route[] => [
  [/^friends$/, lazy(() => import('../friends/friends-page')), mayPlay],
  [/^(card|classes(?:\/add)?|(?:join-)?class\/.+)$/, lazy(() => import('../classes/classes-router'))],
  [/^achievements$/, lazy(() => import('../achievements/achievements-page'))],
  [/^rewards$/, lazy(() => import('../achievements/rewards-page'))],
  [/^mark$/, lazy(() => import('../drawing/mark-page'))],

  [/^signin$/, SignInPage],
  [/^signup$/, lazy(() => import('../sign-in/sign-up-page'))],
  [/^recover$/, lazy(() => import('../sign-in/recover-page'))],
  [/^carry$/, lazy(() => import('../sign-in/guest-link-page'))],
  [/^account$/, lazy(() => import('../account/account-page'))],
  [/^account\/code$/, lazy(() => import('../sign-in/recovery-code-page'))],
  [/^account\/password$/, lazy(() => import('../sign-in/choose-password-page'))],
  [/^account\/delete$/, lazy(() => import('../account/delete-page'))],

  [/^setup$/, lazy(() => import('../admin/setup-page'))],
  [/^(admin(?:\/(?:players|games|stars|log|settings|data))?)$/, lazy(() => import('../admin/admin-page'))],
];

const ME: Place = {
  name: t('Me'),
  to: 'me',
  icon: 'smile',
  routes: [
    [/^(me)$/, PlacePage],
    [/^saved$/, lazy(() => import('../lobby/saved-page'))],
    [/^settings$/, lazy(() => import('../settings/settings-page'))],
    ...(SINGLE_FILE ? [] : accountRoutes()),
  ],
};

const compete = (): Place => ({
  name: t('Compete'),
  to: 'compete',
  icon: 'trophy',
  routes: [
    [/^(compete)$/, PlacePage],
    [/^days$/, lazy(() => import('../days/days-page'))],
    [/^join$/, lazy(() => import('../lobby/code-page'))],
    [/^tournaments$/, lazy(() => import('../tournaments/list-page'))],
    [/^tournaments\/new$/, lazy(() => import('../tournaments/create-page')), mayPlay],
    [/^tournament\/([\w-]+)$/, lazy(() => import('../tournaments/tournament-page'))],
    [/^tournament\/([\w-]+)\/games$/, lazy(() => import('../tournaments/games-page'))],
    [/^tournament\/([\w-]+)\/projector$/, lazy(() => import('../projector/projector-page'))],

    [/^watch$/, lazy(() => import('../lobby/watch-page')), mayBrowse],
    [/^bots$/, lazy(() => import('../bots/bots-page'))],
    [/^leaderboard$/, lazy(() => import('../leaderboard/leaderboard-page')), mayBrowse],
    [/^players\/([^/]+)$/, lazy(() => import('../profile/profile-page')), maySeePlayer],
    [/^players\/([^/]+)\/achievements$/, lazy(() => import('../achievements/achievements-page')), maySeePlayer],
  ],
});

const onlineRoutes = (): Route[] => [
  [/^queue$/, QueuePage, mayPlay],
  [/^join\/([\w-]+)$/, lazy(() => import('../challenges/join-page'))],
];

export const PLACES: Place[] = [
  {
    name: tIn('verb', 'Play'),
    to: '',
    icon: 'play',
    routes: [
      // The way from the home page to a game comes with the first visit. Every other page is fetched when it is opened.
      [/^$/, Home],
      ...(SINGLE_FILE ? [] : onlineRoutes()),
      [/^game\/([\w-]+)$/, GamePage],

      [/^new$/, lazy(() => import('../new-game/new-game-page'))],
      [/^computer$/, lazy(() => import('../computer/computer-page'))],
      [/^match\/([\w-]+)$/, lazy(() => import('../one-device/match-page'))],
    ],
  },
  {
    name: t('Learn'),
    to: 'learn',
    icon: 'book',
    routes: [
      [/^(learn)$/, PlacePage],
      [/^guide(?:\/([\w-]+))?$/, lazy(() => import('../guide/guide-page'))],
      [/^tactics(?:\/(.+))?$/, lazy(() => import('../tactics/tactics-page'))],
      [/^puzzle$/, lazy(() => import('../puzzle/puzzles-page')), mayOpenPuzzles],
      [/^ladder$/, lazy(() => import('../computer/ladder-page'))],
      [/^replays$/, lazy(() => import('../profile/replays-page'))],
      [/^review\/([\w-]+)$/, lazy(() => import('../review/review-page'))],
      [/^analysis$/, lazy(() => import('../analysis/analysis-page'))],
    ],
  },
  ...(SINGLE_FILE ? [] : [compete()]),
  ME,
];

/** Other players' pages belong to Compete, but the user's own belong to Me. */
export function placeAt(path: string): Place | undefined {
  const [first, name = ''] = path.split('/');
  if (first === 'players' && decoded(name) === user.value?.name) return ME;
  return PLACES.find(({ routes }) => routes.some(([pattern]) => pattern.test(path)));
}

export function pageAt(path: string, query: URLSearchParams): ComponentChildren {
  for (const [pattern, Page, allowed] of PLACES.flatMap(({ routes }) => routes)) {
    const match = pattern.exec(path);
    if (!match) continue;
    const props = { param: decoded(match[1] ?? ''), query };
    const page = <Page {...props} />;
    return allowed ? <Restricted allowed={allowed(props)}>{page}</Restricted> : page;
  }
  return (
    <MessagePage title={t('There is no such page')}>{t('Check the address, or start from the home page.')}</MessagePage>
  );
}
