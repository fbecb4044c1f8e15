import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import type { Profile } from '../generated/protocol';
import { boardPath } from '../leaderboard/view';
import { useReply } from '../net/reply';
import { Problem } from '../ui/attempt';
import { Choices } from '../ui/choices';
import { Link } from '../ui/link';
import { counted } from '../words';
import { RatingChart } from './chart';
import { PROVISIONAL, Rating } from './rating';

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
      <h2 id="ratings">Ratings</h2>
      {variant ? (
        <>
          <Choices
            legend="Pick a game to chart"
            look="tiles"
            chosen={variant}
            options={ratings.map(([each, rating]) => [
              each,
              <>
                <VariantPicture variant={each} />
                <span>
                  <small>{variantName(each)}</small> <Rating {...rating} />{' '}
                  <small>{counted(rating.games, 'game')}</small>
                </span>
              </>,
            ])}
            onChoose={onChoose}
          />
          <History name={name} variant={variant} />
          {ratings.some(([, { provisional }]) => provisional) && <small>{PROVISIONAL}</small>}
          <Link to={boardPath({ ...board, variant }, { around: name })} class="more">
            See the place on the leaderboard
          </Link>
        </>
      ) : (
        <p class="quiet">No ratings yet. They come from rated games between two players who have signed up.</p>
      )}
    </section>
  );
}

function History(fields: { name: string; variant: string }) {
  const { asked, reply, refusal } = useReply('user.rating_history', fields);
  if (refusal) return <Problem text={refusal.message} />;
  if (!reply) return <p class="chart blank quiet">Fetching the chart…</p>;
  return <RatingChart key={asked.variant} history={reply.history} label={`${variantName(asked.variant)} rating`} />;
}
