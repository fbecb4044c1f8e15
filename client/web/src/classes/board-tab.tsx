// What the whole class sees, and teachers project.

import { useState } from 'preact/hooks';
import { readdress, redirect, withQuery } from '../browser/address';
import { Problem, TaskButton, useAttempt } from '../forms/attempt';
import { Choices } from '../forms/choices';
import { TickBox } from '../forms/inputs';
import { askFirst } from '../forms/question';
import { usualTerms } from '../friends/rows';
import { inviteFriend } from '../games/start';
import type { Entry } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { LiveGames } from '../lobby/live-games';
import { useReply } from '../net/reply';
import { requestAsUser, user } from '../net/session';
import { inOrderOfNames } from '../profile/order';
import { BoldName, PlayerLink } from '../profile/player';
import { Button } from '../ui/button';
import { figure } from '../ui/format';
import { PrimaryLink } from '../ui/link';
import { Section, whileWaiting } from '../ui/page';
import { useTimeout } from '../ui/timers';
import { classPath } from './paths';
import type { Watched } from './watch';

/** Moves send no event. */
const REREAD_GAMES_MS = 4000;

const PERIODS = { week: t('This week'), month: t('This month'), all: t('All time') };
type Period = keyof typeof PERIODS;

function Rank({ entry, showsRealName }: { entry: Entry; showsRealName: boolean }) {
  const { rank, name, real_name, score, wins, draws, losses } = entry;
  const isMe = name === user.value?.name;
  return (
    <li class="row" aria-current={isMe}>
      {/* Before anyone has scored, all would wear gold. */}
      <span class="rank" data-rank={score > 0 && rank}>
        {score > 0 ? figure(rank) : '–'}
      </span>
      <span class="row-text">
        {showsRealName && real_name ? <BoldName name={real_name} /> : <PlayerLink name={name} />}{' '}
        {isMe && <span class="tag">{t('You')}</span>}
        <small>{t('{wins} won · {draws} drawn · {losses} lost', { wins, draws, losses })}</small>
      </span>
      <span class="total">
        <span aria-hidden="true">{figure(score)}</span>
        <span class="sr-only">{t('{count, plural, one {# point} other {# points}}', { count: score })}</span>
      </span>
    </li>
  );
}

function Leaderboard({ class: info, changes, period }: Watched & { period: Period }) {
  // It is never remembered, so that a projector shows no real name by surprise.
  const [showsRealNames, setShowsRealNames] = useState(false);
  const { reply, refusal, busy } = useReply('leaderboard.get', { board: 'points', period, class_id: info.id }, changes);
  const choose = (chosen: Period) => readdress(withQuery(classPath(info.id), { period: chosen }));
  return (
    <Section title={t('Leaderboard')} busy={busy}>
      <div class="class-tools">
        <Choices legend={t('Points')} options={PERIODS} chosen={period} onChoose={choose} />
        {info.teaching && (
          <TickBox label={t('Show real names')} checked={showsRealNames} onChange={setShowsRealNames} />
        )}
      </div>
      <Problem text={refusal?.message} />
      {reply?.entries.length ? (
        <ul class="class-ranks" aria-label={t('Ranks')}>
          {reply.entries.map((entry) => (
            <Rank key={entry.name} entry={entry} showsRealName={showsRealNames} />
          ))}
        </ul>
      ) : (
        !refusal && (
          <p class="quiet">{reply ? t('Nobody has points for this time yet.') : whileWaiting(t('Fetching…'))}</p>
        )
      )}
      {info.teaching && info.pupil_count === 0 && (
        <PrimaryLink to={classPath(info.id, 'add')}>{t('Add pupils')}</PrimaryLink>
      )}
      <small>
        {t('A win against another player gives 2 points, and a draw gives 1. A week starts on Monday, by UTC.')}
      </small>
    </Section>
  );
}

function Online({ teachers, pupils, games }: Watched) {
  const { attempt, busy, problem } = useAttempt();
  const others = [teachers, pupils]
    .flatMap(inOrderOfNames)
    .filter(({ name, online }) => online && name !== user.value?.name);
  const plays = (name: string) => games.some(({ players }) => players.x?.name === name || players.o?.name === name);
  return (
    <Section title={t('Online now')} aside={others.length > 0 && <small>{figure(others.length)}</small>}>
      <Problem text={problem} />
      {others.length === 0 ? (
        <p class="quiet">{t('Nobody else from this class is here.')}</p>
      ) : (
        <ul class="rows class-online">
          {others.map((member) => (
            <li key={member.name} class="row">
              <i class="presence" />
              <span class="row-text">
                <bdi>{member.name}</bdi> {teachers.includes(member) && <span class="kind">{t('Teacher')}</span>}
              </span>
              {plays(member.name) ? (
                <small>{tIn('is in a game now', 'Playing')}</small>
              ) : (
                <Button
                  aria-label={t('Challenge {name}', { name: member.name })}
                  busy={busy}
                  onClick={() => attempt(() => inviteFriend({ ...usualTerms(), to: member.name }))}
                >
                  {tIn('verb', 'Challenge')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

/** A pupil whom a teacher made cannot leave the class that looks after them, but can leave a club. */
function Leave({ class: info }: Watched) {
  if (info.managing) return null;
  async function leave(): Promise<void> {
    const text = t('Its teachers will no longer see your progress. To come back, you need its code.');
    if (
      !(await askFirst({
        title: t('Leave this class?'),
        text,
        yes: tIn('verb: leave a class', 'Leave'),
        no: t('Stay'),
      }))
    )
      return;
    await requestAsUser('class.leave', { class_id: info.id });
    redirect('classes');
  }
  return <TaskButton task={leave}>{t('Leave this class')}</TaskButton>;
}

export function BoardTab({ query, ...watched }: Watched & { query: URLSearchParams }) {
  const { class: info, games, reread } = watched;
  const asked = query.get('period');
  useTimeout(games.length > 0 ? REREAD_GAMES_MS : null, () => document.hidden || reread(), [games]);
  return (
    <div class="columns class-board">
      <Leaderboard {...watched} period={asked === 'month' || asked === 'all' ? asked : 'week'} />
      <div class="stack light-buttons">
        {games.length > 0 && (
          <Section title={t('Live games')}>
            <LiveGames games={games} />
          </Section>
        )}
        <Online {...watched} />
        {!info.teaching && <Leave {...watched} />}
      </div>
    </div>
  );
}
