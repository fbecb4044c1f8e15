import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RenameNotice } from '../account/renamed';
import { address, decoded } from '../browser/address';
import { startInstalling } from '../browser/install';
import { InboxDialog } from '../challenges/inbox';
import { JoinPage } from '../challenges/join-page';
import { HomePage } from '../lobby/home-page';
import { QueuePage } from '../lobby/queue-page';
import { resumeSearch } from '../lobby/search';
import { link, reached } from '../net/connection';
import { atSignIn, startSession, user } from '../net/session';
import { GamePage } from '../play/game-page';
import { Door, mayBrowse, mayPlay, SignedOutNotice } from '../sign-in/access';
import { startMusic } from '../sound/audio';
import { startCarrying } from '../tournaments/auto-open';
import { lazy, lazyPart } from '../ui/lazy';
import { DeadEnd, OutOfReach } from '../ui/page';
import { QuestionDialog } from '../ui/question';
import { guardTaps } from '../ui/taps';
import { TopBar } from './top-bar';

// The way from the home page to a game comes with the first visit. The rest is fetched when it is wanted.
const AccountPage = lazy(async () => (await import('../account/account-page')).AccountPage);
const AchievementsPage = lazy(async () => (await import('../achievements/achievements-page')).AchievementsPage);
const AdminPage = lazy(async () => (await import('../admin/admin-page')).AdminPage);
const DeleteAccountPage = lazy(async () => (await import('../account/delete-page')).DeleteAccountPage);
const ChoosePasswordPage = lazy(async () => (await import('../sign-in/choose-password-page')).ChoosePasswordPage);
const ComputerPage = lazy(async () => (await import('../computer/computer-page')).ComputerPage);
const LadderPage = lazy(async () => (await import('../computer/ladder-page')).LadderPage);
const LeaderboardPage = lazy(async () => (await import('../leaderboard/leaderboard-page')).LeaderboardPage);
const NewGamePage = lazy(async () => (await import('../new-game/new-game-page')).NewGamePage);
const ProfilePage = lazy(async () => (await import('../profile/profile-page')).ProfilePage);
const PuzzlePage = lazy(async () => (await import('../puzzle/puzzles-page')).PuzzlePage);
const PuzzleView = lazy(async () => (await import('../puzzle/game-view')).PuzzleView);
const RecoverPage = lazy(async () => (await import('../sign-in/recover-page')).RecoverPage);
const RecoveryCodePage = lazy(async () => (await import('../sign-in/recovery-code-page')).RecoveryCodePage);
const ReviewPage = lazy(async () => (await import('../review/review-page')).ReviewPage);
const RewardsPage = lazy(async () => (await import('../achievements/rewards-page')).RewardsPage);
const SignInPage = lazy(async () => (await import('../sign-in/sign-in-page')).SignInPage);
const SignUpPage = lazy(async () => (await import('../sign-in/sign-up-page')).SignUpPage);
const CarryPage = lazy(async () => (await import('../sign-in/guest-link-page')).CarryPage);
const GuidePage = lazy(async () => (await import('../guide/guide-page')).GuidePage);
const MarkPage = lazy(async () => (await import('../drawing/mark-page')).MarkPage);
const MatchPage = lazy(async () => (await import('../one-device/match-page')).MatchPage);
const ReplaysPage = lazy(async () => (await import('../profile/replays-page')).ReplaysPage);
const SavedPage = lazy(async () => (await import('../lobby/saved-page')).SavedPage);
const SentView = lazy(async () => (await import('../challenges/sent')).SentView);
const SettingsPage = lazy(async () => (await import('../settings/settings-page')).SettingsPage);
const SetupPage = lazy(async () => (await import('../admin/setup-page')).SetupPage);
const TournamentsPage = lazy(async () => (await import('../tournaments/list-page')).TournamentsPage);
const NewTournamentPage = lazy(async () => (await import('../tournaments/create-page')).NewTournamentPage);
const TournamentPage = lazy(async () => (await import('../tournaments/tournament-page')).TournamentPage);
const TournamentGamesPage = lazy(async () => (await import('../tournaments/games-page')).TournamentGamesPage);
const ProjectorPage = lazy(async () => (await import('../projector/projector-page')).ProjectorPage);
const WatchPage = lazy(async () => (await import('../lobby/watch-page')).WatchPage);
const Reminder = lazyPart(async () => (await import('../account/reminder')).Reminder);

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
  [/^sign-?up$/, () => <SignUpPage />],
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
