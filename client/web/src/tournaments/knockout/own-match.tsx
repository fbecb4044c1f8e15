// Where a player stands in their match, and what comes next.

import type { ComponentChildren } from 'preact';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { shownName } from '../../language/stand-ins';
import type { Entered, NextStep } from '../entrant/next-step';
import { NextRound } from '../progress';
import { isAtDecider, matchOf, type OwnMatch, wentToO } from './matches';

function Score({ own, opponent }: OwnMatch) {
  return (
    <b class="match-score">
      {rich('{score} against {name}', {
        score: `${own.score}–${opponent?.score}`,
        name: shownName(opponent?.name ?? ''),
      })}
    </b>
  );
}

/** Why a player has lost a match that ended level. */
export function whyOut({ tournament, entry }: Entered): string | null {
  const mine = matchOf(tournament, entry);
  return mine && wentToO(mine.match) && mine.match.winner !== entry.number
    ? t('The deciding game was a draw, so O won the match.')
    : null;
}

function outlook({ match }: OwnMatch): string {
  if (isAtDecider(match)) return t('Game 5 decides. Sides are drawn by lot, and a draw takes O through.');
  if (match.games === 0) return t('You play two games, one on each side.');
  if (match.games === 2) return t('You are level, so you play two more games.');
  return t('You swap sides for game {number}.', { number: match.games + 1 });
}

/** For a knockout that has begun and is not over. */
export function inKnockout(entered: Entered): NextStep {
  const { tournament, entry } = entered;
  const mine = matchOf(tournament, entry);
  if (!mine) return [t('You were away at the start'), t('The matches were drawn without you. You can watch them.')];
  const scored = (text: ComponentChildren) => (
    <>
      <Score {...mine} /> {text}
    </>
  );
  if (entry.status === 'out')
    return [
      t('You are out'),
      scored(
        <>
          {whyOut(entered)} {t('Thanks for playing!')} {t('You can watch the rest.')}
        </>,
      ),
    ];
  if (entry.status === 'playing') return [t('Your game is on!'), scored(t('Your clock may be running.'))];
  if (mine.match.round <= Math.max(tournament.round, 1)) {
    const paused = tournament.state === 'paused';
    return [paused ? t('The tournament is paused') : t('Your next game opens by itself'), scored(outlook(mine))];
  }
  const next =
    tournament.next_round_ms === null ? (
      t('Your next match opens when this round is over.')
    ) : (
      <NextRound {...entered} />
    );
  return [entry.status === 'bye' ? t('You have a bye, and skip the first round') : t('You are through!'), next];
}
