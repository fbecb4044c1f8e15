import { Badge } from '../achievements/badge';
import { Completion, unlockedAmong } from '../achievements/parts';
import { translatedAchievement } from '../achievements/translation';
import { go, withQuery } from '../browser/address';
import { useMayMeet } from '../classes/classmates';
import { AddFriend } from '../friends/add-button';
import type { Profile } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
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

export default function ProfilePage({ param: name, query }: PageProps) {
  const { reply, refusal } = useReply('user.get', { name });
  useOwnAddress(name, refusal);
  if (refusal) return <MissingPlayer name={name} refusal={refusal} />;
  return reply ? <ProfileView profile={reply} query={query} /> : <Loading text={t('Loading the profile…')} />;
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
  const mayInvite = useMayMeet(profile) && !mine;
  const date = day(profile.created_at);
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
              {mine && <span class="tag">{t('You')}</span>}
              <KindLabel player={profile.user} />{' '}
              {kind === 'guest' ? t('A guest since {date}', { date }) : t('Playing since {date}', { date })}
            </p>
            {profile.owner && (
              <p class="quiet">{rich('Owned by {name}', { name: <PlayerLink name={profile.owner} /> })}</p>
            )}
          </div>
          {mayInvite && (
            <PrimaryLink to={withQuery('new', { to: name })} icon="swords">
              {tIn('verb', 'Challenge')}
            </PrimaryLink>
          )}
          {mayInvite && kind !== 'bot' && <AddFriend name={name} />}
        </div>
        <Figures
          of={{
            [t('Games')]: games,
            [tIn('a number of games', 'Won')]: wins,
            [tIn('a number of games', 'Drawn')]: draws,
            [tIn('a number of games', 'Lost')]: losses,
            [t('Points')]: points,
          }}
        />
      </section>
      <div class="halves cards">
        <div class="stack">
          {!mine && profile.head_to_head && <HeadToHead {...profile.head_to_head} />}
          <Ratings profile={profile} wanted={view.game} onChoose={(game) => go(pathWith({ game }))} />
          <Ladders ladders={profile.ladders} mine={mine} />
          {(mine || profile.daily.best_streak > 0) && <DailyPuzzle daily={profile.daily} mine={mine} />}
          <PastTournaments
            title={t('Tournaments')}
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
    <Section title={t('Bots')}>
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
    <Section title={t('The daily puzzle')}>
      <Streaks daily={daily} />
      {mine && <MoreLink to="puzzle">{daily.tried_today ? t('More puzzles') : t('Play today’s puzzle')}</MoreLink>}
    </Section>
  );
}

/** It is given the other player's results. */
function HeadToHead({ wins, draws, losses }: NonNullable<Profile['head_to_head']>) {
  return (
    <Section title={t('Against you')}>
      {wins + draws + losses > 0 ? (
        <Figures
          of={{
            [tIn('a number of games', 'You won')]: losses,
            [tIn('a number of games', 'Drawn')]: draws,
            [tIn('a number of games', 'They won')]: wins,
          }}
        />
      ) : (
        <p class="quiet">{t('You have not played each other yet.')}</p>
      )}
    </Section>
  );
}

function Latest({ profile: { user: player, achievements } }: { profile: Profile }) {
  const latest = unlockedAmong(achievements).slice(0, LATEST_SHOWN).map(translatedAchievement);
  return (
    <Section title={t('Achievements')}>
      <Completion achievements={achievements} />
      {latest.length > 0 && (
        <ul class="latest" aria-label={tIn('achievements', 'Latest')}>
          {latest.map((achievement) => (
            <li key={achievement.id}>
              <Badge achievement={achievement} />
              {achievement.name}
            </li>
          ))}
        </ul>
      )}
      <MoreLink to={`${profilePath(player.name)}/achievements`}>{t('See all achievements')}</MoreLink>
    </Section>
  );
}
