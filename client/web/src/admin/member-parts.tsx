// How an account is shown to an admin.

import { Drawing } from '../board/drawing';
import type { Member } from '../generated/protocol';
import { profilePath } from '../profile/player';
import { counted, day } from '../ui/format';
import { Link } from '../ui/link';

export function RoleTag({ member: { admin, teacher, banned } }: { member: Member }) {
  if (banned) return <span class="tag banned">Banned</span>;
  return admin || teacher ? <span class="tag">{admin ? 'Admin' : 'Teacher'}</span> : null;
}

export function OwnMark({ member: { mark } }: { member: Member }) {
  return (
    mark && (
      <span class="tile">
        <svg class="mark" viewBox="-10 -10 120 120" role="img" aria-label="Their drawn mark">
          <Drawing shapes={mark.shapes} />
        </svg>
      </span>
    )
  );
}

export function Facts({ member }: { member: Member }) {
  const { name, kind, owner, online, created_at, used_at, stats, stars } = member;
  return (
    <div class="member-facts">
      <p class="row-text">
        <RoleTag member={member} /> {online ? 'Here now' : `Last here on ${day(used_at)}`}
        <small>
          {kind === 'person' ? 'Joined' : `A ${kind} since`} {day(created_at)}
          {owner && (
            <>
              , made by <bdi>{owner}</bdi>
            </>
          )}
        </small>
        <small>
          {counted(stats.games, 'game')} · {counted(stats.points, 'point')}
        </small>
        {stars && <small>Gave {counted(stars, 'star')}</small>}
        <Link to={profilePath(name)}>Profile</Link>
      </p>
      <OwnMark member={member} />
    </div>
  );
}
