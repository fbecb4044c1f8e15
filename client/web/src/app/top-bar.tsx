import { Unlocks } from '../achievements/unlocks';
import { address } from '../browser/address';
import { InboxNotice } from '../challenges/inbox';
import { LanguageButton } from '../language/button';
import { t, tIn } from '../language/messages';
import { search } from '../lobby/search';
import { server } from '../net/server';
import { roles, user } from '../net/session';
import { playsByDays } from '../play/alerts';
import { settings, toggleMute } from '../settings/settings';
import { Icon } from '../ui/icon';
import { lazyPart } from '../ui/lazy';
import { Link } from '../ui/link';
import { Logo } from '../ui/page';
import { News } from './news';
import { PLACES, placeAt } from './routes';

const SearchNotice = lazyPart(() => import('../lobby/search-notice'));
const ClassNotice = /* @__PURE__ */ lazyPart(() => import('../classes/tournaments/notice'));
const TurnsNotice = lazyPart(() => import('../days/turns-notice'));

/** Where a newcomer arrives: at the site, or by an invitation, a code or a card. */
const FIRST_PAGES = /^($|signin|card|setup|join)/;

/** On a phone, places.css moves this to the foot of the screen. */
function Places({ path }: { path: string }) {
  const current = placeAt(path)?.to;
  return (
    <nav class="places" aria-label={tIn('main menu', 'Places')}>
      {PLACES.map(({ to, name, icon }) => (
        <Link
          key={to}
          to={to}
          class="pill"
          aria-label={name}
          aria-current={to === current ? to !== path || 'page' : undefined}
          icon={icon}
        >
          <span>{name}</span>
        </Link>
      ))}
    </nav>
  );
}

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
      <Places path={path} />
      <Unlocks />
      <div class="notices" aria-live="polite">
        {!SINGLE_FILE && <News />}
        {search.value?.inBackground && <SearchNotice />}
        {!SINGLE_FILE && playsByDays.value && <TurnsNotice />}
        {!SINGLE_FILE && roles.value.has_classes && <ClassNotice />}
        <InboxNotice />
      </div>
      {FIRST_PAGES.test(path) && <LanguageButton inBar />}
      <button type="button" class="pill round" aria-label={t('Mute sounds')} aria-pressed={muted} onClick={toggleMute}>
        <Icon name={muted ? 'muted' : 'sound'} />
      </button>
      {!SINGLE_FILE && user.value !== undefined && (
        <Link to={user.value ? 'account' : `signin${comeBack}`} class="pill named who" icon="person">
          <bdi>{user.value?.name ?? t('Sign in')}</bdi>
        </Link>
      )}
    </header>
  );
}
