import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Entry, User } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { user } from '../net/session';
import { KindLabel, PlayerLink, Rating } from '../profile/player';
import { figure } from '../ui/format';
import { IN_WORDS } from './tallies';
import type { Board } from './view';

const TALLIES = [
  ['wins', tIn('a number of games', 'Won')],
  ['draws', tIn('a number of games', 'Drawn')],
  ['losses', tIn('a number of games', 'Lost')],
] as const;

const SCORES = { points: t('Points'), rating: t('Rating'), daily: t('Moves') };

interface StandingsProps {
  entries: Entry[];
  kind: User['kind'];
  board: Board['board'];
  /** The name to bring into view. */
  around?: string | null;
}

export function Standings({ entries, kind, board, around }: StandingsProps) {
  const tallies = board === 'daily' ? [] : TALLIES;
  const sought = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('input, select')) sought.current?.scrollIntoView({ block: 'center' });
  }, [around]);

  function row(entry: Entry) {
    const { rank, name, score, provisional } = entry;
    const mine = name === user.value?.name;
    return (
      <tr key={name} ref={name === around ? sought : null} aria-current={mine}>
        <td>
          <span class="rank" data-rank={rank}>
            {figure(rank)}
          </span>
        </td>
        <th scope="row">
          <PlayerLink name={name} /> <KindLabel player={{ name, kind }} />
          {mine && <span class="tag">{t('You')}</span>}
          <small class="tally-line">{tallies.map(([tally]) => IN_WORDS[tally](entry[tally])).join(' · ')}</small>
        </th>
        {tallies.map(([tally]) => (
          <td key={tally} class="tally">
            {figure(entry[tally])}
          </td>
        ))}
        <td class="total">
          {board === 'rating' ? <Rating rating={score} provisional={provisional} /> : figure(score)}
        </td>
      </tr>
    );
  }

  return (
    <table class="standings" aria-labelledby="standings">
      <thead>
        <tr>
          <th scope="col">{t('Rank')}</th>
          <th scope="col">{t('Player')}</th>
          {tallies.map(([tally, word]) => (
            <th key={tally} scope="col" class="tally">
              {word}
            </th>
          ))}
          <th scope="col">{SCORES[board]}</th>
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
    </table>
  );
}
