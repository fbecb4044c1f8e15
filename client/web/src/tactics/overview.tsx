// The page of Tactics: the solver's progress, the day's tactic, and the way to each game's.

import type { Reached } from '../analysis/reading';
import { Thumbnail } from '../board/thumbnail';
import { rules } from '../device/module';
import { Problem } from '../forms/attempt';
import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import { t, tIn } from '../language/messages';
import { serverNow } from '../net/server';
import { accountKey, newGuestKey } from '../net/session';
import { Button } from '../ui/button';
import { Figures } from '../ui/figures';
import { ButtonLink, Link } from '../ui/link';
import { Section, useTitle } from '../ui/page';
import { useTicks } from '../ui/timers';
import { dailyTactic } from './choosing';
import { TACTIC_GAMES, tacticPath } from './collections';
import { useListedTries, useResult, useSolversRating } from './hooks';
import { DAY_MS, dayStreakOf, runsOf, solvedCount } from './progress';
import { claimVisitorsTries, forgetTriesOf, isSame, ownTries, triesOf } from './tries';

async function dailyWithPosition() {
  const tactic = await dailyTactic();
  const words = { do: 'position', variant: tactic?.variant, moves: tactic?.moves.join(';') };
  return tactic && { tactic, ...(await rules.ask<Reached>(words)) };
}

function Daily() {
  const now = serverNow();
  useTicks(DAY_MS - (now % DAY_MS));
  const { value, problem } = useResult(dailyWithPosition, [Math.floor(now / DAY_MS)]);
  const tried = value && ownTries.value.find((each) => isSame(each, value.tactic));
  return (
    <Section title={t('Today’s tactic')} busy={!value && !problem}>
      <Problem text={problem} />
      <div class="daily-tactic">
        {value && (
          <>
            <Thumbnail game={value} />
            <div>
              <b>
                {t('{game}: win in {moves}', { game: variantName(value.tactic.variant), moves: value.tactic.length })}
              </b>
              <small>
                {!tried && t('The same for everyone.')}
                {tried &&
                  (tried.solved
                    ? t('You have solved it. A new one comes at midnight UTC.')
                    : t('You have tried it. A new one comes at midnight UTC.'))}
              </small>
            </div>
          </>
        )}
      </div>
      <Link to={value ? tacticPath(value.tactic) : 'tactics/daily'} class={tried ? 'button' : 'button primary'}>
        {tried ? t('Practise today’s tactic') : t('Solve today’s tactic')}
      </Link>
    </Section>
  );
}

function GameRow({ variant }: { variant: string }) {
  const tries = ownTries.value.filter((each) => each.variant === variant);
  const solver = useSolversRating(variant);
  return (
    <li>
      <Link to={`tactics/${variant}`} class="row">
        <VariantPicture variant={variant} />
        <span class="row-text">
          <b>{variantName(variant)}</b>
          <small>
            {tries.length > 0
              ? t('{solved} of {total} solved', { solved: solvedCount(tries), total: tries.length })
              : t('Start here')}
          </small>
        </span>
        {tries.length > 0 && solver && (
          <span class="tag">{t('Rating {rating}', { rating: String(solver.rating) })}</span>
        )}
      </Link>
    </li>
  );
}

/** Tries that were made without an account may be someone else's, so they join one only if its user says so. */
function WhoseTries() {
  const { length } = triesOf('');
  const owner = accountKey.value;
  if (length === 0 || !owner || owner === newGuestKey) return null;
  return (
    <div class="card stack centred" role="status">
      <p>
        {t(
          'Someone tried {count, plural, one {# tactic} other {# tactics}} on this device without signing in. Was that you?',
          { count: length },
        )}
      </p>
      <div class="actions">
        <Button onClick={() => forgetTriesOf('')}>{t('No, forget that')}</Button>
        <Button look="primary" onClick={() => claimVisitorsTries(owner)}>
          {t('Yes, me')}
        </Button>
      </div>
    </div>
  );
}

export function Overview() {
  useListedTries(true);
  useTitle(t('Tactics'));
  const tries = ownTries.value;
  const { run, bestRun } = runsOf(tries);
  return (
    <div class="tactics stack">
      <div class="card stack">
        <div>
          <h1>{t('Tactics')}</h1>
          <p class="quiet">{t('Only one move wins. Can you find it?')}</p>
        </div>
        {tries.length > 0 && (
          <Figures
            of={{
              [t('Day streak')]: dayStreakOf(tries),
              [tIn('tactics solved one after another', 'In a row')]: run,
              [t('Best run')]: bestRun,
            }}
          />
        )}
      </div>
      <WhoseTries />
      <div class="halves">
        <Daily />
        <Section title={t('Pick a game')}>
          <ul class="rows">
            {TACTIC_GAMES.map((variant) => (
              <GameRow key={variant} variant={variant} />
            ))}
          </ul>
          <small>{t('They get harder as you get better.')}</small>
        </Section>
        <Section title={t('From your own games')}>
          <p>{t('Did you miss a win? Find it this time.')}</p>
          <ButtonLink to="tactics/mistakes" icon="search">
            {t('Learn from your mistakes')}
          </ButtonLink>
        </Section>
      </div>
    </div>
  );
}
