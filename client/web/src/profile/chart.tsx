import { useState } from 'preact/hooks';
import type { RatingHistory } from '../generated/protocol';
import { t } from '../language/messages';
import { Plot } from '../ui/figures';
import { day } from '../ui/format';

const STEPS = [25, 50, 100, 200, 500, 1000];
/** More dots than this would run together. */
const MOST_DOTS = 30;

/** Round ratings, highest first, that enclose `low` to `high` in a few steps. */
function scaleFor(low: number, high: number): number[] {
  const step = STEPS.find((size) => high - low <= size * 3) ?? high - low;
  const top = Math.floor(high / step) + 1;
  const bottom = Math.ceil(low / step) - 1;
  return Array.from({ length: top - bottom + 1 }, (_, line) => (top - line) * step);
}

/**
 * `history` is empty, or starts with the rating before a game.
 * Entries are evenly spaced: by the calendar, an evening's games would fall on one spot.
 */
export function RatingChart({ history, game }: RatingHistory & { game: string }) {
  const [picked, setPicked] = useState<number | null>(null);
  const lastIndex = history.length - 1;
  const index = Math.min(picked ?? lastIndex, lastIndex);
  const [first, last, shown] = [history[0], history[lastIndex], history[index]];
  if (!first || !last || !shown) return <p class="quiet">{t('The chart starts with the next rated game.')}</p>;

  const ratings = history.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const scale = scaleFor(low, high);
  const [top, bottom] = [Math.max(...scale), Math.min(...scale)];
  const heightOf = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, at) => `${(100 * at) / lastIndex} ${heightOf(rating)}`);
  const reading = t('{rating} on {date}', { rating: String(shown.rating), date: day(shown.at) });
  const course = t('{game} rating: from {firstRating} on {firstDate} to {lastRating} on {lastDate}', {
    game,
    firstRating: String(first.rating),
    firstDate: day(first.at),
    lastRating: String(last.rating),
    lastDate: day(last.at),
  });

  return (
    <figure class="chart">
      <figcaption class="card-head">
        <b>{reading}</b>
        <small>{t('Lowest {low} · Highest {high}', { low: String(low), high: String(high) })}</small>
      </figcaption>
      <div class="chart-scale" aria-hidden="true">
        {scale.map((rating) => (
          <span key={rating}>{rating}</span>
        ))}
      </div>
      <div class="chart-plot">
        <Plot label={course} onPoint={(across) => setPicked(Math.max(0, Math.round(across * lastIndex)))}>
          <path class="chart-rules" d={scale.map((rating) => `M0 ${heightOf(rating)}h100`).join('')} />
          <path class="chart-area" d={`M0 100L${points.join('L')}V100z`} />
          <path class="chart-line" d={`M${points.join('L')}`} />
          {points.length <= MOST_DOTS && <path class="chart-dots" d={points.map((at) => `M${at}h.001`).join('')} />}
          <path class="chart-pick" d={`M${points[index]}h.001`} />
        </Plot>
        <input
          type="range"
          class="sr-only"
          max={lastIndex}
          value={index}
          aria-label={t('Step through the ratings')}
          aria-valuetext={reading}
          onInput={(event) => setPicked(event.currentTarget.valueAsNumber)}
        />
      </div>
      <small class="chart-days" aria-hidden="true">
        {[...new Set([day(first.at), day(last.at)])].map((date) => (
          <span key={date} dir="auto">
            {date}
          </span>
        ))}
      </small>
    </figure>
  );
}
