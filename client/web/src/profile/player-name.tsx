import type { PastPlayer } from '../generated/protocol';

type Named = Pick<PastPlayer, 'name' | 'kind'>;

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
      <bdi>{player.name}</bdi>
      {labelOf(player) && ' '}
      <KindLabel player={player} />
    </>
  );
}
