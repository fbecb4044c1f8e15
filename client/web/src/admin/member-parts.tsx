// How an account is shown to an admin.

import { Drawing } from '../board/drawing';
import type { Member } from '../generated/protocol';
import { t } from '../language/messages';
import { profilePath } from '../profile/player';
import { day } from '../ui/format';
import { Link } from '../ui/link';

export function RoleTag({ member: { admin, teacher, banned } }: { member: Member }) {
  if (banned) return <span class="tag banned">{t('Banned')}</span>;
  return admin || teacher ? <span class="tag">{admin ? t('Admin') : t('Teacher')}</span> : null;
}

export function OwnMark({ member: { mark } }: { member: Member }) {
  return (
    mark && (
      <span class="tile">
        <svg class="mark" viewBox="-10 -10 120 120" role="img" aria-label={t('Their drawn mark')}>
          <Drawing shapes={mark.shapes} />
        </svg>
      </span>
    )
  );
}

function originOf({ kind, owner, created_at }: Member): string {
  const date = day(created_at);
  if (kind === 'person') return t('Joined {date}', { date });
  if (kind === 'guest') return t('A guest since {date}', { date });
  return owner ? t('A bot since {date}, made by {owner}', { date, owner }) : t('A bot since {date}', { date });
}

export function Facts({ member }: { member: Member }) {
  const { name, online, used_at, stats, stars } = member;
  return (
    <div class="member-facts">
      <p class="row-text">
        <RoleTag member={member} /> {online ? t('Here now') : t('Last here on {date}', { date: day(used_at) })}
        <small>{originOf(member)}</small>
        <small>
          {t('{count, plural, one {# game} other {# games}}', { count: stats.games })} ·{' '}
          {t('{count, plural, one {# point} other {# points}}', { count: stats.points })}
        </small>
        {stars && <small>{t('Gave {count, plural, one {# star} other {# stars}}', { count: stars })}</small>}
        <Link to={profilePath(name)}>{t('Profile')}</Link>
      </p>
      <OwnMark member={member} />
    </div>
  );
}
