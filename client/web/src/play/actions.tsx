// What can be done in a game besides moving.

import { askFirst } from '../forms/question';
import { tournamentPath } from '../games/codes';
import type { Duel } from '../games/kinds';
import { computerSide, isAtOneDevice, isHouse, ladderStepOf, offersAbort } from '../games/players';
import { tell } from '../net/connection';
import { serverNow } from '../net/server';
import { ShareButton } from '../share/button';
import { maySignUp } from '../sign-in/access';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import { lazyPart } from '../ui/lazy';
import { ButtonLink, Link, PrimaryLink } from '../ui/link';
import { SaveButton } from './leaving';
import type { GameAction, Table } from './table';

const SeatedRematch = lazyPart(
  () => import('../one-device/rematch'),
  ({ fallback }) => fallback,
);
const NextOpponent = lazyPart(
  () => import('../computer/next-opponent'),
  () => <PrimaryLink to="ladder">My ladder</PrimaryLink>,
);
const ToStandings = lazyPart(
  () => import('../tournaments/entrant/to-standings'),
  ({ code }) => <PrimaryLink to={tournamentPath({ code })}>Standings</PrimaryLink>,
);
const TakeBack = /* @__PURE__ */ lazyPart(() => import('./take-back'));
const AddOpponent = /* @__PURE__ */ lazyPart(() => import('../friends/add-button'));

export function Actions({ table, game }: { table: Table; game: Duel }) {
  const you = table.you.value;
  const { offer, result, position, players } = game;
  const computer = computerSide(game);

  // The keys keep a button from turning into another one under a finger or the focus.
  const button = (label: string, icon: IconName, press: GameAction | (() => void), look = '', idle = false) => (
    <Button
      key={label}
      look={look}
      busy={idle}
      onClick={() => idle || (typeof press === 'string' ? table.act(press) : press())}
      icon={icon}
    >
      {label}
    </Button>
  );

  async function resign(): Promise<void> {
    const loser = !isAtOneDevice(game) || !position.turn ? 'You' : <bdi>{game.players[position.turn].name}</bdi>;
    const text = <>{loser} will lose this game.</>;
    if (await askFirst({ title: 'Resign?', text, yes: 'Resign', no: 'Keep playing' })) table.act('game.resign');
  }

  async function abort(): Promise<void> {
    const text = 'The game ends now, and counts for nobody.';
    if (await askFirst({ title: 'Abort?', text, yes: 'Abort', no: 'Keep playing' })) table.act('game.abort');
  }

  async function takeBack(): Promise<void> {
    // Nothing is lost if the game is practice already, or goes back to the empty board.
    const harmless = game.start_ply > 0 || (computer === 'o' && position.board.join().split('x').length === 2);
    const text = `This game will be practice, and a win will not ${ladderStepOf(game) ? 'open the next opponent' : 'count'}.`;
    if (harmless || (await askFirst({ title: 'Take back your move?', text, yes: 'Take back', no: 'Keep playing' }))) {
      table.takeBack();
    }
  }

  async function agreeDraw(): Promise<void> {
    const text = 'The game ends now, and nobody wins.';
    if (await askFirst({ title: 'Call it a draw?', text, yes: 'Draw', no: 'Keep playing' })) table.act('game.draw');
  }

  const newGame = (
    <Link
      key="new"
      to=""
      class="button new-game"
      onFollow={() => you.length > 0 && tell('activity.report', { what: 'new_game' })}
    >
      {you.length > 0 ? 'New game' : 'Play a game'}
    </Link>
  );

  const review = result && result.reason !== 'aborted' && game.moves.length > 0 && (
    <>
      <Link to={`review/${game.id}`} class="button review-button" icon="chart">
        Review
      </Link>
      <ShareButton game={game} worded />
    </>
  );
  const share = !result && <ShareButton key="share" game={game} />;

  if (game.rematch_id) {
    return (
      <>
        <PrimaryLink to={`game/${game.rematch_id}`}>{you.length > 0 ? 'Go to rematch' : 'Watch rematch'}</PrimaryLink>
        {review}
        {newGame}
      </>
    );
  }
  if (result && game.tournament?.code && !offer) {
    return (
      <ToStandings code={game.tournament.code} soon={table.sawEnd && you.length > 0}>
        {review}
      </ToStandings>
    );
  }
  if (you.length === 0)
    return (
      <>
        {review}
        {newGame}
        {share}
      </>
    );
  if (offer && !you.includes(offer.by)) {
    return (
      <>
        {offer.kind === 'take_back'
          ? !SINGLE_FILE && <TakeBack key="allow" table={table} game={game} />
          : button(`Accept ${offer.kind}`, 'tick', `game.${offer.kind}`, 'primary')}
        {button('Decline', 'close', 'game.decline')}
        {review}
      </>
    );
  }

  const withdraw = offer && button('Withdraw', 'close', 'game.decline');
  if (result) {
    const stepWon = result.winner === you[0] && !game.start_ply ? ladderStepOf(game) : 0;
    const seated = isAtOneDevice(game) && (players.x.kind !== 'local' || players.o.kind !== 'local');
    const plain = withdraw || button(computer ? 'Next round' : 'Rematch', 'again', 'game.rematch', 'primary');
    const rematch = seated ? <SeatedRematch table={table} game={game} fallback={plain} /> : plain;
    return (
      <>
        {stepWon > 0 ? <NextOpponent table={table} variant={game.variant} step={stepWon} /> : rematch}
        {review}
        {isAtOneDevice(game) && <ButtonLink to={`match/${game.id}`}>End match</ButtonLink>}
        {newGame}
        {maySignUp() && !isAtOneDevice(game) && (
          <ButtonLink to={`signup?next=game/${game.id}`}>
            <span>
              Sign up<span class="wide-only"> to keep your games</span>
            </span>
          </ButtonLink>
        )}
        {!SINGLE_FILE && game.online && <AddOpponent table={table} />}
      </>
    );
  }

  if (game.claim_at && serverNow() >= Date.parse(game.claim_at) && position.turn !== you[0]) {
    return (
      <>
        {button(game.can_abort ? 'End the game' : 'Claim the win', 'flag', 'game.claim', 'primary')}
        <SaveButton game={game} />
      </>
    );
  }

  const giveUp = offersAbort(game) ? button('Abort', 'close', abort) : button('Resign', 'flag', resign);
  const save = <SaveButton key="save" game={game} />;
  if (computer) {
    const hasMoved = you.some((side) => position.board.join().includes(side));
    return (
      <>
        {button('Hint', 'bulb', () => table.askForHint(), 'dimmable', !table.mover)}
        {button('Take back', 'undo', takeBack, 'dimmable', !hasMoved)}
        {giveUp}
        {save}
      </>
    );
  }
  const draw = game.online ? button('Offer draw', 'equal', 'game.draw') : button('Draw', 'equal', agreeDraw);
  return (
    <>
      {!isHouse(players.x) && !isHouse(players.o) && (withdraw || draw)}
      {giveUp}
      {save}
      {!SINGLE_FILE && game.online && !offer && position.ply > 0 && <TakeBack key="ask" table={table} game={game} />}
      {share}
    </>
  );
}
