import { Problem } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import type { Profile, RatingHistory } from '../generated/protocol';
import { t } from '../language/messages';
import { boardPath } from '../leaderboard/view';
import { useReply } from '../net/reply';
import { MoreLink } from '../ui/link';
import { whileWaiting } from '../ui/page';
import { RatingChart } from './chart';
import { PROVISIONAL, Rating } from './player';

interface RatingsProps {
  profile: Profile;
  /** The variant to chart. Without one that the player has a rating in, it is their most played. */
  wanted: string | null;
  onChoose(variant: string): void;
}

export function Ratings({ profile, wanted, onChoose }: RatingsProps) {
  const { name, kind } = profile.user;
  const ratings = Object.entries(profile.ratings).sort(([, one], [, another]) => another.games - one.games);
  const [variant] = ratings.find(([each]) => each === wanted) ?? ratings[0] ?? [];
  const board = { board: 'rating', period: 'all', kind: kind === 'bot' ? kind : 'person' } as const;
  return (
    <section class="card stack ratings" aria-labelledby="ratings">
      <h2 id="ratings">{t('Ratings')}</h2>
      {variant ? (
        <>
          <Choices
            legend={t('Pick a game to chart')}
            look="tiles"
            chosen={variant}
            options={ratings.map(
              ([each, rating]): Option => [
                each,
                <>
                  <VariantPicture variant={each} />
                  <span>
                    <small>{variantName(each)}</small> <Rating {...rating} />{' '}
                    <small>{t('{count, plural, one {# game} other {# games}}', { count: rating.games })}</small>
                  </span>
                </>,
              ],
            )}
            onChoose={onChoose}
          />
          <History name={name} variant={variant} />
          {ratings.some(([, { provisional }]) => provisional) && <small>{PROVISIONAL}</small>}
          <MoreLink to={boardPath({ ...board, variant }, { around: name })}>
            {t('See the place on the leaderboard')}
          </MoreLink>
        </>
      ) : (
        <p class="quiet">{t('No ratings yet. They come from rated games between two players who have signed up.')}</p>
      )}
    </section>
  );
}

const FIRST_RATING = 1500;
/** The server gives the last 100 games and 365 earlier days, so a shorter history goes back to the first game. */
const LONGEST_HISTORY = 465;

function fromTheStart({ history }: RatingHistory): RatingHistory['history'] {
  const [first] = history;
  return first && history.length < LONGEST_HISTORY ? [{ ...first, rating: FIRST_RATING }, ...history] : history;
}

function History(fields: { name: string; variant: string }) {
  const { asked, reply, refusal } = useReply('user.rating_history', fields);
  if (refusal) return <Problem text={refusal.message} />;
  if (!reply) return <p class="chart blank quiet">{whileWaiting(t('Fetching the chart…'))}</p>;
  return <RatingChart key={asked.variant} history={fromTheStart(reply)} game={variantName(asked.variant)} />;
}
