// What can be done in a game besides moving.

import { askFirst } from '../forms/question';
import { tournamentPath } from '../games/codes';
import type { Duel } from '../games/kinds';
import { computerSide, isAtOneDevice, isHouse, ladderStepOf, offersAbort } from '../games/players';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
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
  () => <PrimaryLink to="ladder">{t('My ladder')}</PrimaryLink>,
);
const ToStandings = lazyPart(
  () => import('../tournaments/entrant/to-standings'),
  ({ code }) => <PrimaryLink to={tournamentPath({ code })}>{t('Standings')}</PrimaryLink>,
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
    const loser = isAtOneDevice(game) && position.turn && players[position.turn].name;
    const text = loser ? rich('{name} will lose this game.', { name: loser }) : t('You will lose this game.');
    if (await askFirst({ title: t('Resign?'), text, yes: t('Resign'), no: t('Keep playing') }))
      table.act('game.resign');
  }

  async function abort(): Promise<void> {
    const text = t('The game ends now, and counts for nobody.');
    if (await askFirst({ title: t('Abort?'), text, yes: t('Abort'), no: t('Keep playing') })) table.act('game.abort');
  }

  async function takeBack(): Promise<void> {
    // Nothing is lost if the game is practice already, or goes back to the empty board.
    const harmless = game.start_ply > 0 || (computer === 'o' && position.board.join().split('x').length === 2);
    const text = ladderStepOf(game)
      ? t('This game will be practice, and a win will not open the next opponent.')
      : t('This game will be practice, and a win will not count.');
    if (
      harmless ||
      (await askFirst({ title: t('Take back your move?'), text, yes: t('Take back'), no: t('Keep playing') }))
    ) {
      table.takeBack();
    }
  }

  async function agreeDraw(): Promise<void> {
    const text = t('The game ends now, and nobody wins.');
    if (await askFirst({ title: t('Call it a draw?'), text, yes: tIn('verb', 'Draw'), no: t('Keep playing') }))
      table.act('game.draw');
  }

  const newGame = (
    <Link
      key="new"
      to=""
      class="button new-game"
      onFollow={() => you.length > 0 && tell('activity.report', { what: 'new_game' })}
    >
      {you.length > 0 ? t('New game') : t('Play a game')}
    </Link>
  );

  const review = result && result.reason !== 'aborted' && game.moves.length > 0 && (
    <>
      <Link to={`review/${game.id}`} class="button review-button" icon="chart">
        {t('Review')}
      </Link>
      <ShareButton game={game} worded />
    </>
  );
  const share = !result && <ShareButton key="share" game={game} />;

  if (game.rematch_id) {
    return (
      <>
        <PrimaryLink to={`game/${game.rematch_id}`}>
          {you.length > 0 ? t('Go to rematch') : t('Watch rematch')}
        </PrimaryLink>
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
        {offer.kind === 'take_back' && !SINGLE_FILE && <TakeBack key="allow" table={table} game={game} />}
        {offer.kind === 'draw' && button(t('Accept draw'), 'tick', 'game.draw', 'primary')}
        {offer.kind === 'rematch' && button(t('Accept rematch'), 'tick', 'game.rematch', 'primary')}
        {button(t('Decline'), 'close', 'game.decline')}
        {review}
      </>
    );
  }

  const withdraw = offer && button(t('Withdraw'), 'close', 'game.decline');
  if (result) {
    const stepWon = result.winner === you[0] && !game.start_ply ? ladderStepOf(game) : 0;
    const seated = isAtOneDevice(game) && (players.x.kind !== 'local' || players.o.kind !== 'local');
    const plain = withdraw || button(computer ? t('Next round') : t('Rematch'), 'again', 'game.rematch', 'primary');
    const rematch = seated ? <SeatedRematch table={table} game={game} fallback={plain} /> : plain;
    return (
      <>
        {stepWon > 0 ? <NextOpponent table={table} variant={game.variant} step={stepWon} /> : rematch}
        {review}
        {isAtOneDevice(game) && <ButtonLink to={`match/${game.id}`}>{t('End match')}</ButtonLink>}
        {newGame}
        {maySignUp() && !isAtOneDevice(game) && (
          <ButtonLink to={`signup?next=game/${game.id}`}>
            <span class="narrow-only">{t('Sign up')}</span>
            <span class="wide-only">{t('Sign up to keep your games')}</span>
          </ButtonLink>
        )}
        {!SINGLE_FILE && game.online && <AddOpponent table={table} />}
      </>
    );
  }

  if (game.claim_at && serverNow() >= Date.parse(game.claim_at) && position.turn !== you[0]) {
    return (
      <>
        {button(game.can_abort ? t('End the game') : t('Claim the win'), 'flag', 'game.claim', 'primary')}
        <SaveButton game={game} />
      </>
    );
  }

  const giveUp = offersAbort(game) ? button(t('Abort'), 'close', abort) : button(t('Resign'), 'flag', resign);
  const save = <SaveButton key="save" game={game} />;
  if (computer) {
    const hasMoved = you.some((side) => position.board.join().includes(side));
    return (
      <>
        {button(t('Hint'), 'bulb', () => table.askForHint(), 'dimmable', !table.mover)}
        {button(t('Take back'), 'undo', takeBack, 'dimmable', !hasMoved)}
        {giveUp}
        {save}
      </>
    );
  }
  const draw = game.online
    ? button(t('Offer draw'), 'equal', 'game.draw')
    : button(tIn('verb', 'Draw'), 'equal', agreeDraw);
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
