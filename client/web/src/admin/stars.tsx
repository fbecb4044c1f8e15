import { withQuery } from '../browser/address';
import { locale, t } from '../language/messages';
import { figure } from '../ui/format';
import { Section } from '../ui/page';
import { Members } from './members';

/** `spread` has how many players gave one star, two, and so on. */
export function StarRatings({ spread, query }: { spread: number[]; query: URLSearchParams }) {
  const bars = spread.map((players, index) => ({ stars: index + 1, players })).reverse();
  const raters = spread.reduce((sum, players) => sum + players, 0);
  const given = bars.reduce((sum, { stars, players }) => sum + stars * players, 0);
  return (
    <div class="halves cards">
      <Section title={t('How players like it')}>
        <p>
          {raters > 0
            ? t('{average} out of 5, from {count, plural, one {# player} other {# players}}.', {
                average: (given / raters).toLocaleString(locale, {
                  minimumFractionDigits: 1,
                  maximumFractionDigits: 1,
                }),
                count: raters,
              })
            : t('Players can give stars in their settings.')}
        </p>
        <ul class="star-counts">
          {bars.map(({ stars, players }) => (
            <li key={stars}>
              {t('{count, plural, one {# star} other {# stars}}', { count: stars })}{' '}
              <span class="star-bar">
                <span style={{ width: `${(100 * players) / (raters || 1)}%` }} />
              </span>{' '}
              <b>{figure(players)}</b>
            </li>
          ))}
        </ul>
      </Section>
      <Members
        title={t('Who gave what')}
        view={{ only: 'rated', cursor: query.get('cursor') }}
        pathOf={(cursor) => withQuery('admin/stars', { cursor })}
        whenEmpty={t('Nobody has given stars yet.')}
      />
    </div>
  );
}
