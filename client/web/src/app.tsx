import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { address } from './address';
import { AccountPage } from './pages/account';
import { AchievementsPage } from './pages/achievements';
import { DeleteAccountPage } from './pages/delete-account';
import { GamePage } from './pages/game';
import { HomePage } from './pages/home';
import { InvitationPage } from './pages/invitation';
import { LeaderboardPage } from './pages/leaderboard';
import { NewGamePage } from './pages/new-game';
import { ProfilePage } from './pages/profile';
import { QueuePage } from './pages/queue';
import { RecoverPage } from './pages/recover';
import { RewardsPage } from './pages/rewards';
import { SignInPage } from './pages/sign-in';
import { SignUpPage } from './pages/sign-up';
import { Banners } from './ui/banners';
import { QuestionDialog } from './ui/question';
import { DeadEnd } from './ui/sheet';
import { TopBar } from './ui/top-bar';

/** Each page is given what its pattern captures. */
const PAGES: [RegExp, (part: string, query: URLSearchParams) => ComponentChildren][] = [
  [/^$/, () => <HomePage />],
  [/^new$/, () => <NewGamePage />],
  [/^queue$/, (_, query) => <QueuePage query={query} />],
  [/^join\/([\w-]+)$/, (code) => <InvitationPage code={code} />],
  [/^game\/([\w-]+)$/, (id) => <GamePage id={id} />],
  [/^signup$/, () => <SignUpPage />],
  [/^signin$/, () => <SignInPage />],
  [/^recover$/, () => <RecoverPage />],
  [/^account$/, () => <AccountPage />],
  [/^account\/delete$/, () => <DeleteAccountPage />],
  [/^leaderboard$/, (_, query) => <LeaderboardPage query={query} />],
  [/^players\/([^/]+)$/, (name, query) => <ProfilePage name={name} query={query} />],
  [/^players\/([^/]+)\/achievements$/, (name) => <AchievementsPage name={name} />],
  [/^achievements$/, () => <AchievementsPage />],
  [/^rewards$/, () => <RewardsPage />],
];

/** Pages whose query only changes what they list, so that the focus must stay on the control that changed it. */
const BROWSED_IN_PLACE = /^(leaderboard$|players\/)/;

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function pageAt(path: string, query: URLSearchParams): ComponentChildren {
  for (const [pattern, page] of PAGES) {
    const match = pattern.exec(path);
    if (match) return page(decoded(match[1] ?? ''), query);
  }
  return <DeadEnd title="There is no such page">Check the address, or start from the home page.</DeadEnd>;
}

export function App() {
  const { path, query } = address.value;
  const place = BROWSED_IN_PLACE.test(path) ? path : `${path}?${query}`;
  const main = useRef<HTMLElement>(null);
  const arrived = useRef(false);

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
      <Banners />
      <main key={place} ref={main} tabIndex={-1}>
        {pageAt(path, query)}
      </main>
      <QuestionDialog />
    </>
  );
}
