import type { PastPlayer } from '../generated/protocol';
import { Link } from '../ui/link';

export const profilePath = (name: string): string => `players/${encodeURIComponent(name)}`;

export const hasProfile = ({ kind, deleted }: PastPlayer): boolean =>
  kind !== 'local' && kind !== 'computer' && !deleted;

export function PlayerLink({ name }: { name: string }) {
  return (
    <Link to={profilePath(name)}>
      <bdi>{name}</bdi>
    </Link>
  );
}
