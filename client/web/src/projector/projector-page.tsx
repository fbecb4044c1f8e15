import { useStayingAwake } from '../browser/wake-lock';
import { Problem } from '../forms/attempt';
import { tournamentPath } from '../games/codes';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useUnfinished } from '../lobby/unfinished';
import { connection, unresponsive } from '../net/connection';
import { LiveBoards } from '../tournaments/boards';
import { Controls, mayRun, useRemoval } from '../tournaments/controls';
import { ToOwnGame } from '../tournaments/entrant/own-part';
import { formatOf, termsOfTournament } from '../tournaments/formats';
import { fillsProjector, ProjectedBracket } from '../tournaments/knockout/bracket';
import { hasPodium, Podium } from '../tournaments/podium';
import { Progress } from '../tournaments/progress';
import { RunAgain } from '../tournaments/run-again';
import { TournamentRefused, useTournament, type Watched } from '../tournaments/watch';
import { Button } from '../ui/button';
import Confetti from '../ui/confetti';
import { ButtonLink } from '../ui/link';
import { Loading, type PageProps, useTitle } from '../ui/page';
import { QrCode, reachesOthers, useSharedSite } from '../ui/qr-code';
import { NameList } from './name-list';

const BOARDS_SHOWN = 6;
const SHORT_NAME = 16;

export default function ProjectorPage({ param: code }: PageProps) {
  const { watched, refusal } = useTournament(code);
  if (refusal) return <TournamentRefused code={code} refusal={refusal} />;
  return watched ? <Projection {...watched} /> : <Loading text={t('Loading the tournament…')} />;
}

function toggleFullScreen(): void {
  // A refusal leaves the page as usable as it was.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

function ToGameOfPlayer({ code }: { code: string }) {
  return <ToOwnGame code={code} games={useUnfinished().games} />;
}

function HowPupilsEnter({ site }: { site: string }) {
  return (
    <div class="join-details of-class">
      {site && (
        <p>{rich('Sign in at {address}', { address: <b dir="ltr">{site.replace(/^https?:\/\/|\/$/g, '')}</b> })}</p>
      )}
      <p>{rich('At the top of your screen, tap {button}', { button: <b>{t('Class tournament!')}</b> })}</p>
      <p>{t('You need no code.')}</p>
    </div>
  );
}

function Projection(watched: Watched) {
  const { code, tournament } = watched;
  const { name, state, players, started_at, joinable, class_id } = tournament;
  const site = useSharedSite();
  const url = site + tournamentPath(watched);
  const typed = `${site.replace(/^https?:\/\//, '')}join`;
  const address = <b dir="ltr">{typed}</b>;
  const playing = state === 'running' || state === 'paused';
  const playsNow = watched.entry?.status === 'playing';
  const { removal, problem } = useRemoval(watched);
  useTitle(name);
  useStayingAwake(state !== 'over');

  return (
    <div class="projector" data-state={state} data-bracket={fillsProjector(tournament)}>
      <div class="card projector-head">
        <div class="row-text">
          <h1 data-long={name.length > SHORT_NAME}>
            <bdi>{name}</bdi>
          </h1>
          <p role="status">
            {connection.value === 'lost' || unresponsive.value ? (
              <b class="note">{t('Connection lost. Reconnecting…')}</b>
            ) : (
              termsOfTournament(tournament)
            )}
          </p>
        </div>
        <Progress {...watched} />
        {playing && joinable && site && !class_id && (
          <div class="latecomers">
            <p dir="ltr">
              {typed} <b>{code}</b>
            </p>
            {reachesOthers(url) && <QrCode url={url} />}
          </div>
        )}
      </div>
      {!fillsProjector(tournament) && (
        <div class="card projector-main">
          {state === 'waiting' && class_id && <HowPupilsEnter site={site} />}
          {state === 'waiting' && site && !class_id && (
            <div class="join-details">
              <p>
                {reachesOthers(url)
                  ? rich('Scan this, or go to {address}', { address })
                  : rich('Go to {address}', { address })}
              </p>
              <QrCode url={url} />
              <p>{rich('The code is {code}', { code: <b class="code">{code}</b> })}</p>
            </div>
          )}
          {playing && <LiveBoards tournament={tournament} most={BOARDS_SHOWN} />}
          {hasPodium(tournament) && <Podium tournament={tournament} />}
          {state === 'over' && !hasPodium(tournament) && <p class="no-boards">{t('It ended before anyone scored.')}</p>}
        </div>
      )}
      <div class="projector-tools light-buttons">
        <ButtonLink to={tournamentPath(watched)} icon="back">
          {t('Back')}
        </ButtonLink>
        {playsNow && <ToGameOfPlayer code={code} />}
        {document.fullscreenEnabled && !playsNow && <Button onClick={toggleFullScreen}>{t('Full screen')}</Button>}
        {mayRun(watched) && <Controls {...watched} />}
        {watched.yours && state === 'over' && <RunAgain tournament={tournament} page="/projector" />}
        <Problem text={problem} />
      </div>
      <div class="card projector-names">
        {tournament.bracket ? (
          <ProjectedBracket tournament={tournament} />
        ) : players > 0 ? (
          <NameList tournament={tournament} removal={removal} />
        ) : (
          <p class="no-boards">
            {state === 'over' ? t('Nobody joined.') : t('Your name shows up here when you join.')}
          </p>
        )}
        {started_at && <p class="legend">{formatOf(tournament).legend}</p>}
      </div>
      {hasPodium(tournament) && <Confetti />}
    </div>
  );
}
