import { Unlocks } from '../achievements/unlocks';
import { address } from '../browser/address';
import { InboxNotice } from '../challenges/inbox';
import { SearchNotice } from '../lobby/search-notice';
import { server } from '../net/server';
import { user } from '../net/session';
import { settings, toggleMute } from '../settings/settings';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Logo } from '../ui/page';
import { News } from './news';

const SECTIONS = [
  { to: 'leaderboard', name: 'Leaderboard', icon: 'trophy' },
  { to: 'achievements', name: 'Achievements', icon: 'medal' },
] as const;

export function TopBar() {
  const { path } = address.value;
  const comeBack = /^(game|join|review|tournament)\//.test(path) ? `?next=${path}` : '';
  const muted = !settings.value.sound && !settings.value.music;
  return (
    <header class="top-bar">
      <Link to="" class="pill brand">
        <Logo />
        <span dir="auto">{server.value.name}</span>
      </Link>
      <Unlocks />
      <div class="notices" aria-live="polite">
        <News />
        <SearchNotice />
        <InboxNotice />
      </div>
      <nav aria-label="Site">
        {SECTIONS.map(({ to, name, icon }) => (
          <Link key={to} to={to} class="pill" title={name} aria-current={path === to && 'page'} icon={icon}>
            <span>{name}</span>
          </Link>
        ))}
        <Link
          to="settings"
          class="pill round"
          title="Settings"
          aria-current={path === 'settings' && 'page'}
          icon="sliders"
        >
          <span class="sr-only">Settings</span>
        </Link>
      </nav>
      <button type="button" class="pill round" aria-label="Mute sounds" aria-pressed={muted} onClick={toggleMute}>
        <Icon name={muted ? 'muted' : 'sound'} />
      </button>
      {user.value !== undefined && (
        <Link to={user.value ? 'account' : `signin${comeBack}`} class="pill named who" icon="person">
          <bdi>{user.value?.name ?? 'Sign in'}</bdi>
        </Link>
      )}
    </header>
  );
}
