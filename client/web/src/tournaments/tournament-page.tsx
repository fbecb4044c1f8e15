import { classPath } from '../classes/paths';
import { tournamentPath } from '../games/codes';
import { VariantPicture } from '../games/picture';
import { howToWin } from '../games/variants';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { server } from '../net/server';
import { user } from '../net/session';
import { PlayerName } from '../profile/player';
import Confetti from '../ui/confetti';
import { Copyable } from '../ui/copyable';
import { Download } from '../ui/download';
import { day } from '../ui/format';
import { Icon } from '../ui/icon';
import { ButtonLink, Link } from '../ui/link';
import { CardPage, HoppingMarks, Loading, type PageProps, Section, useTitle } from '../ui/page';
import { QrCode, useSharedSite } from '../ui/qr-code';
import { LiveBoards } from './boards';
import { Controls, isAdmin, mayRun, Rename } from './controls';
import { JoinForm } from './entrant/join-form';
import { OwnPart } from './entrant/own-part';
import { formatOf, specialRules, termsOfTournament } from './formats';
import { Bracket } from './knockout/bracket';
import { hasPodium, Podium } from './podium';
import { Progress } from './progress';
import { RunAgain } from './run-again';
import { Standings } from './standings';
import { isKeptPrivate, TournamentRefused, useTournament, type Watched } from './watch';

const BOARDS_SHOWN = 4;

/** Opening this page joins nothing and makes no account: messengers open links to preview them. */
export default function TournamentPage({ param: code, query }: PageProps) {
  const { watched, refusal, again } = useTournament(code);
  // A private server shows a guest only the tournaments that they are in.
  if (refusal && isKeptPrivate(refusal) && server.value.guests) {
    return (
      <CardPage title={t('Join the tournament')} picture={<HoppingMarks />}>
        <JoinForm code={code} onJoined={again} />
      </CardPage>
    );
  }
  if (refusal) return <TournamentRefused code={code} refusal={refusal} />;
  return watched ? (
    <View watched={watched} query={query} again={again} />
  ) : (
    <Loading text={t('Loading the tournament…')} />
  );
}

function View({ watched, query, again }: { watched: Watched; query: URLSearchParams; again(): void }) {
  const { tournament, entry, yours } = watched;
  const { name, variant, state } = tournament;
  const inviting = state !== 'over' && !tournament.class_id && <Invite {...watched} />;
  const special = specialRules(tournament);
  useTitle(name);
  return (
    <div class="broad columns tournament">
      <div class="card tournament-head">
        <VariantPicture variant={variant} />
        <div class="row-text">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <small>{termsOfTournament(tournament)}</small>
        </div>
        <Progress {...watched} />
      </div>
      <div class="stack">
        {hasPodium(tournament) && (
          <div class="card">
            <Podium tournament={tournament} />
          </div>
        )}
        {mayRun(watched) && <Running {...watched} />}
        {yours && inviting}
        <OwnPart {...watched} />
        {state === 'over' && <Results {...watched} />}
        {(tournament.class_id || (yours && state === 'over')) && (
          <div class="card actions wrapping">
            {yours && state === 'over' && <RunAgain tournament={tournament} />}
            {tournament.class_id && (
              <ButtonLink to={classPath(tournament.class_id, 'tournaments')} icon="medal">
                {t('The class’s season')}
              </ButtonLink>
            )}
          </div>
        )}
      </div>
      {tournament.bracket && <Bracket tournament={tournament} own={entry?.number} />}
      <div class="stack tournament-table">
        <Standings watched={watched} query={query} />
      </div>
      <div class="stack">
        {(state === 'running' || state === 'paused') && (
          <Section
            title={t('Live games')}
            aside={
              <Link to={`${tournamentPath(watched)}/games`}>{tIn('those played in a tournament', 'All games')}</Link>
            }
          >
            <LiveBoards tournament={tournament} most={BOARDS_SHOWN} />
            <GamesDownload {...watched} />
          </Section>
        )}
        <Section title={t('How it works')}>
          <p>
            {howToWin(variant)} {formatOf(tournament).about}
          </p>
          <p>{formatOf(tournament).scoring}</p>
          {special.length > 0 && <p>{special.join(' ')}</p>}
          <small>
            {rich('Organised by {name} on {date}.', {
              name: <PlayerName player={tournament.organiser} />,
              date: day(tournament.created_at),
            })}
          </small>
          {!mayRun(watched) && <ToProjector {...watched} />}
          {isAdmin() && <Rename code={watched.code} onRenamed={again} />}
        </Section>
        {!yours && inviting}
      </div>
      {hasPodium(tournament) && entry?.rank === 1 && <Confetti />}
    </div>
  );
}

function ToProjector(watched: Watched) {
  return (
    <ButtonLink to={`${tournamentPath(watched)}/projector`} icon="device">
      {t('Show on a projector')}
    </ButtonLink>
  );
}

const ADVICE = {
  timed: t('Show or send the code. It starts by itself at its time, or sooner if you press Start.'),
  waiting: t('Show or send the code. Press Start when everyone has joined.'),
  running: t('It runs by itself, even if you close this page.'),
  paused: t('Games that are on are played out. No new ones start.'),
  over: '',
};

const ADVICE_FOR_A_CLASS = {
  ...ADVICE,
  timed: t('Pupils enter from their own accounts. It starts by itself at its time, or sooner if you press Start.'),
  waiting: t('Pupils are told as soon as they are signed in. Press Start when everyone has entered.'),
};

function Running(watched: Watched) {
  const advice = watched.tournament.class_id ? ADVICE_FOR_A_CLASS : ADVICE;
  return (
    <Section title={watched.yours ? t('You are the organiser') : t('As an admin')}>
      <p aria-live="polite">
        {advice[watched.tournament.starts_in_ms === undefined ? watched.tournament.state : 'timed']}
      </p>
      <ToProjector {...watched} />
      <div class="actions wrapping">
        <Controls {...watched} />
      </div>
    </Section>
  );
}

function Invite(watched: Watched) {
  const site = useSharedSite();
  const url = site + tournamentPath(watched);
  return (
    <section class="card">
      <details open={watched.yours && watched.tournament.state === 'waiting'}>
        <summary>{watched.tournament.joinable ? t('Invite players') : t('Invite watchers')}</summary>
        <div class="stack">
          <p class="centred">{rich('Read out the code {code}', { code: <b class="code">{watched.code}</b> })}</p>
          {site && <Copyable label={t('Link to the tournament')} text={url} />}
          {site && <QrCode url={url}>{t('Players can scan this with a phone.')}</QrCode>}
        </div>
      </details>
    </section>
  );
}

function GamesDownload({ code, tournament: { name, class_id } }: Watched) {
  const secret = server.value.private || Boolean(class_id);
  // A private server shows a guest only their own games.
  if (secret && user.value?.kind === 'guest') return null;
  return (
    <Download path={`tournaments/${code}/games.jsonl`} name={`${name}.jsonl`} secret={secret} look="button">
      <Icon name="save" />
      {t('Download games')}
    </Download>
  );
}

function Results(watched: Watched) {
  const { name, started_at, class_id } = watched.tournament;
  if (!started_at) return <p class="card">{t('It was called off before it began.')}</p>;
  return (
    <div class="card actions wrapping">
      <ButtonLink to={`${tournamentPath(watched)}/games`} icon="play">
        {tIn('those played in a tournament', 'All games')}
      </ButtonLink>
      <Download
        path={`tournaments/${watched.code}.csv`}
        name={`${name}.csv`}
        secret={server.value.private || Boolean(class_id)}
        look="button"
      >
        <Icon name="save" />
        {t('Download results (CSV)')}
      </Download>
      <GamesDownload {...watched} />
    </div>
  );
}
