import type { ComponentChildren } from 'preact';
import type { Duel } from '../games/kinds';
import { t } from '../language/messages';
import { refusalOf } from '../net/refusal';
import { requestAsUser } from '../net/session';
import type { Table } from '../play/table';
import { Button } from '../ui/button';
import { seatPlayer, tokenOf } from './seated-players';
import { SeatSignIn } from './sign-in';

interface SeatedRematchProps {
  table: Table;
  game: Duel;
  /** Shown if this part does not arrive. */
  fallback: ComponentChildren;
}

/** The rematch of a game in which an account sat at this device. A player who has left is asked for their password. */
export default function SeatedRematch({ table, game }: SeatedRematchProps) {
  function askToSignIn(name: string): void {
    table.dialog.value = (
      <SeatSignIn
        key={name}
        title={t('Sign in for the rematch')}
        name={name}
        onSignIn={(player) => {
          seatPlayer(player);
          table.attempt(rematch);
        }}
        onClose={() => {
          table.dialog.value = null;
        }}
      />
    );
  }

  async function rematch(): Promise<void> {
    const { x, o } = game.players;
    try {
      await requestAsUser('game.rematch', { game_id: game.id, x_token: tokenOf(x.name), o_token: tokenOf(o.name) });
    } catch (caught) {
      const { code, field: side } = refusalOf(caught);
      if (code !== 'bad_credentials' || (side !== 'x' && side !== 'o')) throw caught;
      askToSignIn(game.players[side].name);
    }
  }

  return (
    <Button look="primary" onClick={() => table.attempt(rematch)} icon="again">
      {t('Rematch')}
    </Button>
  );
}
