// Which page each address shows.

import type { ComponentChildren, FunctionComponent } from 'preact';
import { decoded } from '../browser/address';
import JoinPage from '../challenges/join-page';
import HomePage from '../lobby/home-page';
import QueuePage from '../lobby/queue-page';
import { user } from '../net/session';
import GamePage from '../play/game-page';
import { mayBrowse, mayPlay, Restricted } from '../sign-in/access';
import { lazy } from '../ui/lazy';
import { MessagePage, type PageProps } from '../ui/page';

/** The pattern's first group becomes the page's `param`. Whoever is not `allowed` is sent to sign in. */
type Route = [pattern: RegExp, page: FunctionComponent<PageProps>, allowed?: (props: PageProps) => boolean];

const SignInPage = lazy(() => import('../sign-in/sign-in-page'));

const Home = (props: PageProps) =>
  user.value === null && !mayPlay() && !mayBrowse() ? <SignInPage {...props} /> : <HomePage />;

/** A guest on a private server still sees their own profile. */
const maySeePlayer = ({ param: name }: PageProps) => mayBrowse() || name === user.value?.name;

/** A link with a seed starts a puzzle at once. */
const mayOpenPuzzles = ({ query }: PageProps) => mayPlay() || !query.has('seed');

const ROUTES: Route[] = [
  // The way from the home page to a game comes with the first visit. Every other page is fetched when it is opened.
  [/^$/, Home],
  [/^queue$/, QueuePage, mayPlay],
  [/^join(?:\/([\w-]+))?$/, JoinPage],
  [/^game\/([\w-]+)$/, GamePage],

  [/^new$/, lazy(() => import('../new-game/new-game-page'))],
  [/^computer$/, lazy(() => import('../computer/computer-page'))],
  [/^ladder$/, lazy(() => import('../computer/ladder-page'))],
  [/^puzzle$/, lazy(() => import('../puzzle/puzzles-page')), mayOpenPuzzles],
  [/^guide(?:\/([\w-]+))?$/, lazy(() => import('../guide/guide-page'))],
  [/^review\/([\w-]+)$/, lazy(() => import('../review/review-page'))],
  [/^match\/([\w-]+)$/, lazy(() => import('../one-device/match-page'))],
  [/^saved$/, lazy(() => import('../lobby/saved-page'))],
  [/^watch$/, lazy(() => import('../lobby/watch-page')), mayBrowse],

  [/^tournaments$/, lazy(() => import('../tournaments/list-page'))],
  [/^tournaments\/new$/, lazy(() => import('../tournaments/create-page')), mayPlay],
  [/^tournament\/([\w-]+)$/, lazy(() => import('../tournaments/tournament-page'))],
  [/^tournament\/([\w-]+)\/games$/, lazy(() => import('../tournaments/games-page'))],
  [/^tournament\/([\w-]+)\/projector$/, lazy(() => import('../projector/projector-page'))],

  [/^leaderboard$/, lazy(() => import('../leaderboard/leaderboard-page')), mayBrowse],
  [/^players\/([^/]+)$/, lazy(() => import('../profile/profile-page')), maySeePlayer],
  [/^players\/([^/]+)\/achievements$/, lazy(() => import('../achievements/achievements-page')), maySeePlayer],
  [/^achievements$/, lazy(() => import('../achievements/achievements-page'))],
  [/^rewards$/, lazy(() => import('../achievements/rewards-page'))],
  [/^replays$/, lazy(() => import('../profile/replays-page'))],
  [/^settings$/, lazy(() => import('../settings/settings-page'))],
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
  [/^(admin(?:\/(?:players|games|stars|log))?)$/, lazy(() => import('../admin/admin-page'))],
];

export function pageAt(path: string, query: URLSearchParams): ComponentChildren {
  for (const [pattern, Page, allowed] of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const props = { param: decoded(match[1] ?? ''), query };
    const page = <Page {...props} />;
    return allowed ? <Restricted allowed={allowed(props)}>{page}</Restricted> : page;
  }
  return <MessagePage title="There is no such page">Check the address, or start from the home page.</MessagePage>;
}
