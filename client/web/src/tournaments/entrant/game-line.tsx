// What the game page shows of a tournament.

import { useEffect, useState } from 'preact/hooks';
import { sameCode } from '../../games/codes';
import type { GameTournament, Replies } from '../../generated/protocol';
import { t } from '../../language/messages';
import { listen } from '../../net/connection';
import { follow, stopAll } from '../../net/follow';
import { BoldName } from '../../profile/player';
import { isAtDecider, matchOf, type OwnMatch, roundNameIn, wentToO } from '../knockout/matches';

/** What a game that has ended means for its player's match. */
function outcome({ match, own, opponent }: OwnMatch): string {
  const score = `${own.score}–${opponent?.score}`;
  if (match.winner === null) return t('Your match stands {score}', { score });
  const won = match.winner === own.number;
  if (wentToO(match))
    return won
      ? t('{score}: you win the match as O', { score })
      : t('{score}: O wins the match, and you are out', { score });
  return won ? t('You win the match {score}', { score }) : t('You lose the match {score}, and are out', { score });
}

interface LineProps extends GameTournament {
  gameId: string;
  gameIsOn: boolean;
  /** Whether the user plays in this game. */
  isOwn: boolean;
}

export default function TournamentLine({ code, round, gameId, gameIsOn, isOwn }: LineProps) {
  const [known, setKnown] = useState<Replies['tournament.get']>();
  const [over, setOver] = useState(false);
  const tournament = known?.tournament;
  const mine = known && isOwn ? matchOf(known.tournament, known.entry, round) : undefined;
  // The end of a game changes its match, which is then read again.
  const isStale = !gameIsOn && mine?.match.game_id === gameId;
  useEffect(() => {
    if (!code) return;
    return stopAll(
      follow('tournament.get', { code, limit: 0 }, (reply) => {
        setKnown(reply);
        setOver(reply.tournament.state === 'over');
      }),
      listen((event) => {
        if (event.type === 'tournament.state' && sameCode(event.code, code)) setOver(event.state === 'over');
      }),
    );
  }, [code, gameId, isOwn && gameIsOn]);
  if (over && gameIsOn) return <b>{t('Tournament over: this game won’t count')}</b>;
  if (gameIsOn && mine?.match.game_id === gameId) {
    if (isAtDecider(mine.match)) return <b>{t('Deciding game: a draw takes O through')}</b>;
    const score = `${mine.own.score}–${mine.opponent?.score}`;
    return (
      <>{`${t('Game {number}', { number: mine.match.games + 1 })} · ${t('Your match stands {score}', { score })}`}</>
    );
  }
  // A tournament that was ended early leaves matches undecided for good.
  if (mine && !gameIsOn && !isStale && !(over && mine.match.winner === null)) return <b>{outcome(mine)}</b>;
  return (
    <>
      {round > 0 && `${tournament ? roundNameIn(tournament, round) : t('Round {round}', { round })} · `}
      <BoldName name={tournament?.name ?? t('Tournament')} />
    </>
  );
}
