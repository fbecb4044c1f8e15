import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dropQuestion } from '../forms/question';
import { isolated, t, tIn } from '../language/messages';
import type { IconName } from '../ui/icon';
import { Link } from '../ui/link';
import { Loading, MessagePage, useTitle, whileWaiting } from '../ui/page';
import { BoardTab } from './board-tab';
import { CardsTab } from './cards/cards-tab';
import { classPath, type Tab } from './paths';
import { ProgressTab } from './progress/progress-tab';
import { PupilsTab } from './pupils/pupils-tab';
import { SettingsTab } from './settings-tab';
import { ClassTournaments } from './tournaments/class-tournaments';
import { useClass, type Watched } from './watch';

interface Part {
  tab: Tab;
  name: string;
  icon: IconName;
  isForPupils?: boolean;
  Show: FunctionComponent<Watched & { query: URLSearchParams }>;
}

const TournamentsTab = ({ class: info }: Watched) => <ClassTournaments classId={info.id} isTeacher={info.teaching} />;

const PARTS: [Part, ...Part[]] = [
  {
    tab: '',
    name: tIn('a class’s page with its leaderboard', 'Board'),
    icon: 'medal',
    isForPupils: true,
    Show: BoardTab,
  },
  { tab: 'tournaments', name: t('Tournaments'), icon: 'trophy', isForPupils: true, Show: TournamentsTab },
  { tab: 'pupils', name: t('Pupils'), icon: 'person', Show: PupilsTab },
  { tab: 'progress', name: t('Progress'), icon: 'chart', Show: ProgressTab },
  { tab: 'cards', name: tIn('pupils’ cards for signing in', 'Cards'), icon: 'copy', Show: CardsTab },
  { tab: 'settings', name: t('Settings'), icon: 'sliders', Show: SettingsTab },
];

export interface ClassPageProps {
  id: string;
  tab: string;
  query: URLSearchParams;
}

export default function ClassPage({ id, tab, query }: ClassPageProps) {
  const { info, watched, refusal } = useClass(id);
  // An open question may hold a real name, which the next user of this tab must not see.
  useLayoutEffect(() => dropQuestion, []);
  if (refusal) {
    return (
      <MessagePage title={t('This class cannot be shown')} next={[t('See my classes'), 'classes']}>
        {refusal.message}
      </MessagePage>
    );
  }
  if (!info) return <Loading text={t('Loading the class…')} />;
  const parts = PARTS.filter(({ isForPupils }) => isForPupils || info.teaching);
  const shown = parts.find((part) => part.tab === tab) ?? PARTS[0];
  return (
    <div class="broad stack class-page" data-tab={shown.tab || 'board'}>
      <Head info={info} parts={parts} shown={shown} />
      {info.archived && (
        <p class="aside warning" role="note">
          {t('This class is archived. Its pupils’ cards do not work, and nobody can be added or join.')}
        </p>
      )}
      {watched ? <shown.Show {...watched} query={query} /> : <p class="card quiet">{whileWaiting(t('Fetching…'))}</p>}
    </div>
  );
}

function Head({ info, parts, shown }: { info: Watched['class']; parts: Part[]; shown: Part }) {
  useTitle(shown.tab ? `${shown.name} · ${isolated(info.name)}` : info.name);
  return (
    <div class="card card-head admin-head">
      <div class="class-name">
        <h1>
          <bdi>{info.name}</bdi>
        </h1>
        <small>
          {t('{count, plural, one {# pupil} other {# pupils}}', { count: info.pupil_count })} ·{' '}
          <Link to="classes">{t('My classes')}</Link>
        </small>
      </div>
      {parts.length > 1 && (
        <nav aria-label={tIn('a school class', 'Class')}>
          {parts.map((part) => (
            <Link
              key={part.tab}
              to={classPath(info.id, part.tab)}
              class="button"
              aria-current={part === shown && 'page'}
              icon={part.icon}
            >
              {part.name}
            </Link>
          ))}
        </nav>
      )}
    </div>
  );
}
