// What can be done in a game besides moving.

import type { Game } from '../generated/protocol';
import { tell } from '../net/connection';
import { user } from '../net/session';
import { Icon, type IconName } from '../ui/icon';
import { Link } from '../ui/link';
import { askFirst } from '../ui/question';
import type { GameAction, Table } from './table';

export function Actions({ table, game }: { table: Table; game: Game }) {
  const you = table.you.value;
  const { offer, result, position } = game;

  // The keys keep a button from turning into another one under a finger or the focus.
  const button = (label: string, icon: IconName, press: GameAction | (() => void), look = '') => (
    <button
      key={label}
      type="button"
      class={`button ${look}`}
      onClick={typeof press === 'string' ? () => table.act(press) : press}
    >
      <Icon name={icon} />
      {label}
    </button>
  );

  async function resign(): Promise<void> {
    const loser = game.online || !position.turn ? 'You' : <bdi>{game.players[position.turn].name}</bdi>;
    const text = <>{loser} will lose this game.</>;
    if (await askFirst({ title: 'Resign?', text, yes: 'Resign', no: 'Keep playing' })) table.act('game.resign');
  }

  async function agreeDraw(): Promise<void> {
    const text = 'The game ends now, and nobody wins.';
    if (await askFirst({ title: 'Call it a draw?', text, yes: 'Draw', no: 'Keep playing' })) table.act('game.draw');
  }

  const newGame = (
    <Link
      key="new"
      to=""
      class="button"
      onFollow={() => you.length > 0 && tell('activity.report', { what: 'new_game' })}
    >
      {you.length > 0 ? 'New game' : 'Play a game'}
    </Link>
  );

  if (game.rematch_id) {
    return (
      <>
        <Link to={`game/${game.rematch_id}`} class="button primary">
          {you.length > 0 ? 'Go to the rematch' : 'Watch the rematch'}
        </Link>
        {newGame}
      </>
    );
  }
  if (you.length === 0) return newGame;
  if (offer && !you.includes(offer.by)) {
    return (
      <>
        {button(`Accept ${offer.kind}`, 'tick', `game.${offer.kind}`, 'primary')}
        {button('Decline', 'close', 'game.decline')}
      </>
    );
  }

  const withdraw = offer && button('Withdraw', 'close', 'game.decline');
  if (result) {
    return (
      <>
        {withdraw || button('Rematch', 'again', 'game.rematch', 'primary')}
        {newGame}
        {user.value?.kind === 'guest' && (
          <Link to={`signup?next=game/${game.id}`} class="button">
            <span>
              Sign up<span class="when-roomy"> to keep your games</span>
            </span>
          </Link>
        )}
      </>
    );
  }
  return (
    <>
      {withdraw || (game.online ? button('Offer draw', 'equal', 'game.draw') : button('Draw', 'equal', agreeDraw))}
      {game.can_abort ? button('Abort', 'close', 'game.abort') : button('Resign', 'flag', resign)}
    </>
  );
}
