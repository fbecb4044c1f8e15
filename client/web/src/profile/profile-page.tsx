import { Badge } from '../achievements/badge';
import { Completion, unlockedAmong } from '../achievements/parts';
import { go, withQuery } from '../browser/address';
import { AddFriend } from '../friends/add-button';
import type { Profile } from '../generated/protocol';
import { useReply } from '../net/reply';
import { roles, user } from '../net/session';
import { Streaks } from '../puzzle/daily';
import { PastTournaments } from '../tournaments/listing';
import { Figures } from '../ui/figures';
import { day } from '../ui/format';
import { MoreLink, PrimaryLink } from '../ui/link';
import { Loading, type PageProps, Section, useTitle } from '../ui/page';
import { Initial } from './initial';
import { Ladders } from './ladders';
import { MissingPlayer, useOwnAddress } from './missing-player';
import { OwnBots } from './own-bots';
import { PastGames } from './past-games';
import { KindLabel, PlayerLink, profilePath } from './player';
import { Ratings } from './ratings';

const LATEST_SHOWN = 6;
const KINDS = { person: 'Playing', guest: 'A guest', bot: 'Playing' };

export default function ProfilePage({ param: name, query }: PageProps) {
  const { reply, refusal } = useReply('user.get', { name });
  useOwnAddress(name, refusal);
  if (refusal) return <MissingPlayer name={name} refusal={refusal} />;
  return reply ? <ProfileView profile={reply} query={query} /> : <Loading what="the profile" />;
}

function ProfileView({ profile, query }: { profile: Profile; query: URLSearchParams }) {
  const { name, kind } = profile.user;
  const { games, wins, draws, losses, points } = profile.stats;
  const view = {
    game: query.get('game'),
    cursor: query.get('cursor') || null,
    puzzles: query.get('puzzles') || null,
    results: query.get('results') || null,
  };
  const pathWith = (change: Partial<typeof view>) => withQuery(profilePath(name), { ...view, ...change });
  const mine = name === user.value?.name;
  useTitle(name);

  return (
    <div class="broad stack">
      <section class="card profile-head">
        <div class="player">
          <Initial name={name} />
          <div>
            <h1>
              <bdi>{name}</bdi>
            </h1>
            <p class="quiet">
              {mine && <span class="tag">You</span>}
              <KindLabel player={profile.user} /> {KINDS[kind]} since {day(profile.created_at)}
            </p>
            {profile.owner && (
              <p class="quiet">
                Owned by <PlayerLink name={profile.owner} />
              </p>
            )}
          </div>
          {!mine && (
            <PrimaryLink to={withQuery('new', { to: name })} icon="swords">
              Challenge
            </PrimaryLink>
          )}
          {!mine && kind !== 'bot' && <AddFriend name={name} />}
        </div>
        <Figures of={{ Games: games, Won: wins, Drawn: draws, Lost: losses, Points: points }} />
      </section>
      <div class="halves cards">
        <div class="stack">
          {!mine && profile.head_to_head && <HeadToHead {...profile.head_to_head} />}
          <Ratings profile={profile} wanted={view.game} onChoose={(game) => go(pathWith({ game }))} />
          <Ladders ladders={profile.ladders} mine={mine} />
          {(mine || profile.daily.best_streak > 0) && <DailyPuzzle daily={profile.daily} mine={mine} />}
          <PastTournaments
            title="Tournaments"
            name={name}
            cursor={view.results}
            pathOf={(results) => pathWith({ results })}
          />
          <Latest profile={profile} />
        </div>
        <div class="stack">
          <PastGames name={name} cursor={view.cursor} pathOf={(cursor) => pathWith({ cursor })} />
          <PastGames puzzles name={name} cursor={view.puzzles} pathOf={(puzzles) => pathWith({ puzzles })} />
          {mine && kind === 'person' && !roles.value.managed && <OwnBots />}
          {!mine && profile.bots && <TheirBots names={profile.bots} />}
        </div>
      </div>
    </div>
  );
}

function TheirBots({ names }: { names: string[] }) {
  return (
    <Section title="Bots">
      <ul class="rows">
        {names.map((name) => (
          <li key={name} class="row">
            <span class="row-text">
              <PlayerLink name={name} />
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function DailyPuzzle({ daily, mine }: { daily: Profile['daily']; mine: boolean }) {
  return (
    <Section title="The daily puzzle">
      <Streaks daily={daily} />
      {mine && <MoreLink to="puzzle">{daily.tried_today ? 'More puzzles' : 'Play today’s puzzle'}</MoreLink>}
    </Section>
  );
}

/** It is given the other player's results. */
function HeadToHead({ wins, draws, losses }: NonNullable<Profile['head_to_head']>) {
  return (
    <Section title="Against you">
      {wins + draws + losses > 0 ? (
        <Figures of={{ 'You won': losses, Drawn: draws, 'They won': wins }} />
      ) : (
        <p class="quiet">You have not played each other yet.</p>
      )}
    </Section>
  );
}

function Latest({ profile: { user: player, achievements } }: { profile: Profile }) {
  const latest = unlockedAmong(achievements).slice(0, LATEST_SHOWN);
  return (
    <Section title="Achievements">
      <Completion achievements={achievements} />
      {latest.length > 0 && (
        <ul class="latest" aria-label="Latest">
          {latest.map((achievement) => (
            <li key={achievement.id}>
              <Badge achievement={achievement} />
              {achievement.name}
            </li>
          ))}
        </ul>
      )}
      <MoreLink to={`${profilePath(player.name)}/achievements`}>See all achievements</MoreLink>
    </Section>
  );
}
