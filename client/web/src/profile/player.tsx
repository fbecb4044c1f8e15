import type { PastPlayer, Player } from '../generated/protocol';

type Named = Pick<PastPlayer, 'name' | 'kind'> & Pick<Player, 'nickname'>;

/** In a tournament's game, a guest goes by their nickname. */
export const calledBy = ({ name, nickname }: Named): string => nickname ?? name;

/** What a player is, if that is not a human and the name does not say so already. */
export function labelOf({ name, kind }: Named): string | null {
  if (kind === 'bot') return 'Bot';
  return kind === 'computer' && !name.startsWith('Computer') ? 'Computer' : null;
}

export function KindLabel({ player }: { player: Named }) {
  const label = labelOf(player);
  return label ? <span class="kind">{label}</span> : null;
}

export function PlayerName({ player }: { player: Named }) {
  return (
    <>
      <bdi>{calledBy(player)}</bdi>
      {labelOf(player) && ' '}
      <KindLabel player={player} />
    </>
  );
}
