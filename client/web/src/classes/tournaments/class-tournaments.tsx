// The tournaments on a class's page.

import { useState } from 'preact/hooks';
import { go, withQuery } from '../../browser/address';
import { Problem, TaskButton } from '../../forms/attempt';
import { tournamentPath } from '../../games/codes';
import type { ListedTournament, TournamentSummary } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { usePolled, useReply } from '../../net/reply';
import { requestAsUser } from '../../net/session';
import { termsOfTournament } from '../../tournaments/formats';
import { Line, Listing } from '../../tournaments/listing';
import { choicesOf, firstPlan, nameOfToday } from '../../tournaments/plan';
import { RunAgain } from '../../tournaments/run-again';
import { ButtonLink } from '../../ui/link';
import { Section, whileWaiting } from '../../ui/page';
import { awaitsEntry, useChanges } from './changes';
import { Season } from './season';
import { Weekly } from './weekly';

function Organise({ classId, last, hasWeekly }: { classId: string; last?: TournamentSummary; hasWeekly: boolean }) {
  const choices = choicesOf(firstPlan());
  const create = async () =>
    go(
      tournamentPath(await requestAsUser('tournament.create', { ...choices, name: nameOfToday(), class_id: classId })),
    );
  const form = (weekly: string | null) => withQuery('tournaments/new', { class: classId, weekly });
  return (
    <Section title={t('A tournament for the class')}>
      <p>{t('Pupils are told at once, and enter with one tap. You press Start when they are in.')}</p>
      <TaskButton look="primary large" icon="trophy" task={create}>
        {t('New tournament')}
      </TaskButton>
      <small class="centred">{termsOfTournament(choices)}</small>
      <div class="actions wrapping">
        <ButtonLink to={form(null)} icon="sliders">
          {t('More choices')}
        </ButtonLink>
        {!hasWeekly && (
          <ButtonLink to={form('1')} icon="history">
            {t('Every week')}
          </ButtonLink>
        )}
        {last && <RunAgain tournament={last}>{t('Run the last one again')}</RunAgain>}
      </div>
    </Section>
  );
}

function Unfinished({ listed }: { listed: ListedTournament }) {
  async function enter(): Promise<void> {
    await requestAsUser('tournament.join', { code: listed.code ?? '' });
    await go(tournamentPath(listed));
  }
  return (
    <>
      <ul class="rows">
        <Line listed={listed} />
      </ul>
      {awaitsEntry(listed) && (
        <TaskButton look="primary large" icon="play" task={enter}>
          {tIn('verb: take part in a tournament', 'Enter')}
        </TaskButton>
      )}
    </>
  );
}

export function ClassTournaments({ classId, isTeacher }: { classId: string; isTeacher: boolean }) {
  const [season, setSeason] = useState<number | null>(null);
  const changes = useChanges(classId);
  const { reply: shown, refusal, asked } = useReply('class.tournaments', { class_id: classId, season }, changes);
  const own = usePolled('tournament.mine', {}, String(changes)).reply?.tournaments;
  if (refusal) return <Problem text={refusal.message} />;
  if (!shown || !own) return <p class="card quiet">{whileWaiting(t('Loading the tournaments…'))}</p>;
  const unfinished = own.filter(({ class_id }) => class_id === classId);
  const mayOrganise = isTeacher && !shown.archived;
  const last = asked.season === null ? shown.finished[0] : undefined;
  return (
    <div class="columns tournament">
      <div class="stack">
        {(unfinished.length > 0 || !isTeacher) && (
          <Section title={tIn('tournaments that can be entered', 'Open now')}>
            {unfinished.map((listed) => (
              <Unfinished key={listed.code} listed={listed} />
            ))}
            {unfinished.length === 0 && (
              <p class="quiet">{t('There is none just now. You will be told when one opens.')}</p>
            )}
          </Section>
        )}
        {mayOrganise && <Organise classId={classId} last={last} hasWeekly={shown.weekly !== null} />}
        {shown.weekly && (
          <Weekly classId={classId} weekly={shown.weekly} unfinished={unfinished} mayOrganise={mayOrganise} />
        )}
      </div>
      <div class="stack">
        <Season classId={classId} shown={shown} mayOrganise={mayOrganise} onChoose={setSeason} />
        <Listing
          title={t('Results')}
          answer={{ asked: {}, busy: false, reply: { tournaments: shown.finished, next: null } }}
        />
      </div>
    </div>
  );
}
