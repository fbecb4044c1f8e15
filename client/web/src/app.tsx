import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Door, mayBrowse, mayPlay, SignedOutNotice } from './account/door';
import { RenameNotice } from './account/renamed';
import { address, decoded } from './address';
import { startMusic } from './audio';
import { InboxDialog } from './challenges/inbox';
import { startInstalling } from './install/install';
import { resumeSearch } from './lobby/search';
import { link, reached } from './net/connection';
import { atSignIn, startSession, user } from './net/session';
import { GamePage } from './pages/game';
import { HomePage } from './pages/home';
import { JoinPage } from './pages/join';
import { QueuePage } from './pages/queue';
import { startCarrying } from './tournaments/carry';
import { lazy, lazyPart } from './ui/lazy';
import { QuestionDialog } from './ui/question';
import { DeadEnd, OutOfReach } from './ui/sheet';
import { guardTaps } from './ui/taps';
import { TopBar } from './ui/top-bar';

// The way from the home page to a game comes with the first visit. The rest is fetched when it is wanted.
const AccountPage = lazy(async () => (await import('./pages/account')).AccountPage);
const AchievementsPage = lazy(async () => (await import('./pages/achievements')).AchievementsPage);
const AdminPage = lazy(async () => (await import('./pages/admin')).AdminPage);
const DeleteAccountPage = lazy(async () => (await import('./pages/delete-account')).DeleteAccountPage);
const ChoosePasswordPage = lazy(async () => (await import('./pages/choose-password')).ChoosePasswordPage);
const ComputerPage = lazy(async () => (await import('./pages/computer')).ComputerPage);
const LadderPage = lazy(async () => (await import('./pages/ladder')).LadderPage);
const LeaderboardPage = lazy(async () => (await import('./pages/leaderboard')).LeaderboardPage);
const NewGamePage = lazy(async () => (await import('./pages/new-game')).NewGamePage);
const ProfilePage = lazy(async () => (await import('./pages/profile')).ProfilePage);
const PuzzlePage = lazy(async () => (await import('./pages/puzzle')).PuzzlePage);
const PuzzleView = lazy(async () => (await import('./pages/puzzle-game')).PuzzleView);
const RecoverPage = lazy(async () => (await import('./pages/recover')).RecoverPage);
const RecoveryCodePage = lazy(async () => (await import('./pages/recovery-code')).RecoveryCodePage);
const ReviewPage = lazy(async () => (await import('./pages/review')).ReviewPage);
const RewardsPage = lazy(async () => (await import('./pages/rewards')).RewardsPage);
const SignInPage = lazy(async () => (await import('./pages/sign-in')).SignInPage);
const SignUpPage = lazy(async () => (await import('./pages/sign-up')).SignUpPage);
const CarryPage = lazy(async () => (await import('./pages/carry')).CarryPage);
const GuidePage = lazy(async () => (await import('./pages/guide')).GuidePage);
const MarkPage = lazy(async () => (await import('./pages/mark')).MarkPage);
const MatchPage = lazy(async () => (await import('./pages/match')).MatchPage);
const ReplaysPage = lazy(async () => (await import('./pages/replays')).ReplaysPage);
const SavedPage = lazy(async () => (await import('./pages/saved')).SavedPage);
const SentView = lazy(async () => (await import('./pages/invitation-sent')).SentView);
const SettingsPage = lazy(async () => (await import('./pages/settings')).SettingsPage);
const SetupPage = lazy(async () => (await import('./pages/setup')).SetupPage);
const TournamentsPage = lazy(async () => (await import('./pages/tournaments')).TournamentsPage);
const NewTournamentPage = lazy(async () => (await import('./pages/new-tournament')).NewTournamentPage);
const TournamentPage = lazy(async () => (await import('./pages/tournament')).TournamentPage);
const TournamentGamesPage = lazy(async () => (await import('./pages/tournament-games')).TournamentGamesPage);
const ProjectorPage = lazy(async () => (await import('./pages/projector')).ProjectorPage);
const WatchPage = lazy(async () => (await import('./pages/watch')).WatchPage);
const Reminder = lazyPart(async () => (await import('./account/reminder')).Reminder);

const forPlayers = (page: ComponentChildren) => <Door open={mayPlay()}>{page}</Door>;

/** A guest on a private server still sees the pages whose `owner` they are. */
const forMembers = (page: ComponentChildren, owner?: string) => (
  <Door open={mayBrowse() || (owner !== undefined && owner === user.value?.name)}>{page}</Door>
);

function home(): ComponentChildren {
  return user.value === null && !mayPlay() && !mayBrowse() ? <SignInPage /> : <HomePage />;
}

/** Each page is given what its pattern captures. */
const PAGES: [RegExp, (part: string, query: URLSearchParams) => ComponentChildren][] = [
  [/^$/, home],
  [/^new$/, (_, query) => <NewGamePage query={query} />],
  [/^computer$/, () => <ComputerPage />],
  [/^ladder$/, () => <LadderPage />],
  [
    /^puzzle$/,
    (_, query) => (
      <Door open={mayPlay() || !query.has('seed')}>
        <PuzzlePage query={query} />
      </Door>
    ),
  ],
  [/^queue$/, (_, query) => forPlayers(<QueuePage query={query} />)],
  [/^join(?:\/([\w-]+))?$/, (code) => <JoinPage code={code} SentView={SentView} />],
  [/^tournaments$/, (_, query) => <TournamentsPage query={query} />],
  [/^tournaments\/new$/, () => forPlayers(<NewTournamentPage />)],
  [/^tournament\/([\w-]+)$/, (code, query) => <TournamentPage code={code} query={query} />],
  [/^tournament\/([\w-]+)\/games$/, (code, query) => <TournamentGamesPage code={code} query={query} />],
  [/^tournament\/([\w-]+)\/projector$/, (code) => <ProjectorPage code={code} />],
  [/^game\/([\w-]+)$/, (id) => <GamePage id={id} PuzzleView={PuzzleView} />],
  [/^review\/([\w-]+)$/, (id) => <ReviewPage id={id} />],
  [/^signup$/, () => <SignUpPage />],
  [/^signin$/, () => <SignInPage />],
  [/^recover$/, () => <RecoverPage />],
  [/^account$/, () => <AccountPage />],
  [/^account\/code$/, () => <RecoveryCodePage />],
  [/^account\/password$/, () => <ChoosePasswordPage />],
  [/^account\/delete$/, () => <DeleteAccountPage />],
  [/^leaderboard$/, (_, query) => forMembers(<LeaderboardPage query={query} />)],
  [/^players\/([^/]+)$/, (name, query) => forMembers(<ProfilePage name={name} query={query} />, name)],
  [/^players\/([^/]+)\/achievements$/, (name) => forMembers(<AchievementsPage name={name} />, name)],
  [/^achievements$/, () => <AchievementsPage />],
  [/^rewards$/, () => <RewardsPage />],
  [/^match\/([\w-]+)$/, (id) => <MatchPage id={id} />],
  [/^saved$/, () => <SavedPage />],
  [/^replays$/, (_, query) => <ReplaysPage query={query} />],
  [/^watch$/, () => forMembers(<WatchPage />)],
  [/^guide(?:\/([\w-]+))?$/, (lesson) => <GuidePage lesson={lesson} />],
  [/^settings$/, () => <SettingsPage />],
  [/^mark$/, () => <MarkPage />],
  [/^carry$/, () => <CarryPage />],
  [/^setup$/, () => <SetupPage />],
  [/^(admin(?:\/(?:players|games|stars|log))?)$/, (path, query) => <AdminPage path={path} query={query} />],
];

/** Pages whose query only changes what they list, so that the focus must stay on the control that changed it. */
const BROWSED_IN_PLACE = /^(leaderboard$|replays$|players\/|admin\/|tournament)/;

function pageAt(path: string, query: URLSearchParams): ComponentChildren {
  for (const [pattern, page] of PAGES) {
    const match = pattern.exec(path);
    if (match) return page(decoded(match[1] ?? ''), query);
  }
  return <DeadEnd title="There is no such page">Check the address, or start from the home page.</DeadEnd>;
}

function App() {
  const { path, query, screen } = address.value;
  const place = BROWSED_IN_PLACE.test(path) ? path : screen;
  const main = useRef<HTMLElement>(null);
  const arrived = useRef(false);
  const account = atSignIn.value;
  const isReminded = /^(account)?$/.test(path) && (account?.temporary_password || account?.lacks_recovery_code);

  // A new screen starts at its top, for the eye and for the keyboard, as a loaded page would.
  useLayoutEffect(() => {
    if (arrived.current) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    arrived.current = true;
  }, [place]);

  return (
    <>
      <TopBar />
      <SignedOutNotice />
      <RenameNotice />
      {isReminded && <Reminder account={account} />}
      <main key={place} ref={main} tabIndex={-1}>
        {!reached.value && link.value === 'lost' ? <OutOfReach /> : pageAt(path, query)}
      </main>
      <InboxDialog />
      <QuestionDialog />
    </>
  );
}

/** It is here so that all it starts is in the app's one file, which the service worker keeps. */
export function startApp(): void {
  guardTaps();
  startSession();
  startCarrying();
  resumeSearch();
  startMusic();
  startInstalling();
  render(<App />, document.body);
}
