import { MarkTile } from '../board/mark';
import { SIDES } from '../games/sides';
import { t, tIn } from '../language/messages';
import { Plot } from '../ui/figures';
import type { Moment } from './moment';
import { whoStandsBetter } from './verdict';

interface GraphProps {
  moments: Moment[];
  shown: Moment;
  onPick(ply: number): void;
}

/**
 * Who stood better after each move: X above the middle, O below. Pointing at it picks a move.
 * Until the review comes, it is a plain slider.
 */
export function Graph({ moments, shown, onPick }: GraphProps) {
  const last = moments.length - 1;
  const across = ({ ply }: Moment) => (100 * ply) / last;
  const point = (moment: Moment) => `${across(moment)} ${100 * (1 - moment.score)}`;
  const dots = (some: Moment[]) => some.map((moment) => `M${point(moment)}h.001`).join('');
  const line = moments.map(point).join('L');
  const area = `M0 50L${line}V50z`;
  const pick = (share: number, pressed: boolean) => pressed && onPick(Math.round(share * last));

  return (
    <div class="graph" dir="ltr" data-judged={shown.judged}>
      {SIDES.map((side) => (
        <MarkTile key={side} side={side} />
      ))}
      <Plot label={t('Who stood better after each move')} onPoint={pick}>
        <clipPath id="x-ahead">
          <rect width="100" height="50" />
        </clipPath>
        <path class="graph-o" d={area} />
        <path class="graph-x" d={area} clip-path="url(#x-ahead)" />
        <path class="graph-middle" d="M0 50H100" />
        <path class="graph-line" d={`M${line}`} />
        <path class="graph-now" d={`M${across(shown)} 0V100`} />
        <path class="graph-slips" d={dots(moments.filter(({ played }) => played?.better))} />
        <path class="graph-loss" d={dots(moments.filter(({ played }) => played?.lostTheGame))} />
      </Plot>
      <input
        type="range"
        max={last}
        value={shown.ply}
        aria-label={tIn('noun: a move in a game', 'Move')}
        aria-valuetext={`${t('{number} of {total}', { number: shown.ply, total: last })}. ${shown.judged ? whoStandsBetter(shown) : ''}`}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
