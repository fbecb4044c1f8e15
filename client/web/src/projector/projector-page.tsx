import { useStayingAwake } from '../browser/wake-lock';
import { useUnfinished } from '../lobby/unfinished';
import { link, silent } from '../net/connection';
import { LiveBoards } from '../tournaments/boards';
import { Controls, mayRun, useRemoval } from '../tournaments/controls';
import { FORMATS, termsOfTournament } from '../tournaments/formats';
import { ToOwnGame } from '../tournaments/own-part';
import { tournamentPath } from '../tournaments/paths';
import { hasPodium, Podium } from '../tournaments/podium';
import { Progress } from '../tournaments/progress';
import { UnseenTournament } from '../tournaments/unseen';
import { useTournament, type Watched } from '../tournaments/watch';
import { Problem } from '../ui/attempt';
import { Confetti } from '../ui/confetti';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Loading, useTitle } from '../ui/page';
import { QrCode, reachesOthers, useSharedSite } from '../ui/qr-code';
import { Wall } from './name-list';

const BOARDS_SHOWN = 6;
const SHORT_NAME = 16;

export function ProjectorPage({ code }: { code: string }) {
  const { watched, refusal } = useTournament(code);
  if (refusal) return <UnseenTournament code={code} refusal={refusal} />;
  return watched ? <Projection {...watched} /> : <Loading what="the tournament" />;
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

function Projection(watched: Watched) {
  const { code, tournament } = watched;
  const { name, format, state, players, started_at, joinable } = tournament;
  const site = useSharedSite();
  const url = site + tournamentPath(watched);
  const typed = `${site.replace(/^https?:\/\//, '')}join`;
  const playing = state === 'running' || state === 'paused';
  const playsNow = watched.entry?.status === 'playing';
  const { removal, problem } = useRemoval(watched);
  useTitle(name);
  useStayingAwake(state !== 'over');

  return (
    <div class="projector" data-state={state}>
      <div class="card marquee">
        <div class="row-text">
          <h1 data-long={name.length > SHORT_NAME}>
            <bdi>{name}</bdi>
          </h1>
          <p role="status">
            {link.value === 'lost' || silent.value ? (
              <b class="note">Connection lost. Reconnecting…</b>
            ) : (
              termsOfTournament(tournament)
            )}
          </p>
        </div>
        <Progress {...watched} />
        {playing && joinable && site && (
          <div class="latecomers">
            <p>
              {typed} <b>{code}</b>
            </p>
            {reachesOthers(url) && <QrCode url={url} />}
          </div>
        )}
      </div>
      <div class="card showpiece">
        {state === 'waiting' && site && (
          <div class="way-in">
            <p>
              {reachesOthers(url) ? 'Scan this, or go to' : 'Go to'} <b>{typed}</b>
            </p>
            <QrCode url={url} />
            <p>
              The code is <b class="code">{code}</b>
            </p>
          </div>
        )}
        {playing && <LiveBoards tournament={tournament} most={BOARDS_SHOWN} />}
        {hasPodium(tournament) && <Podium tournament={tournament} />}
        {state === 'over' && !hasPodium(tournament) && <p class="no-boards">It ended before anyone scored.</p>}
      </div>
      <div class="projector-tools">
        <Link to={tournamentPath(watched)} class="button">
          <Icon name="back" />
          Back
        </Link>
        {playsNow && <ToGameOfPlayer code={code} />}
        {document.fullscreenEnabled && !playsNow && (
          <button type="button" class="button" onClick={toggleFullScreen}>
            Full screen
          </button>
        )}
        {mayRun(watched) && <Controls {...watched} />}
        <Problem text={problem} />
      </div>
      <div class="card names-wall">
        {players > 0 ? (
          <Wall tournament={tournament} removal={removal} />
        ) : (
          <p class="no-boards">{state === 'over' ? 'Nobody joined.' : 'Your name shows up here when you join.'}</p>
        )}
        {started_at && <p class="legend">{FORMATS[format].legend}</p>}
      </div>
      {hasPodium(tournament) && <Confetti />}
    </div>
  );
}
