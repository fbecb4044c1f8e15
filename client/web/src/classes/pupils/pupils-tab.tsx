import { useState } from 'preact/hooks';
import { Problem, useAttempt } from '../../forms/attempt';
import { TickBox } from '../../forms/inputs';
import type { ClassMember } from '../../generated/protocol';
import { t } from '../../language/messages';
import { BoldName } from '../../profile/player';
import { Button } from '../../ui/button';
import { PrimaryLink } from '../../ui/link';
import { Section } from '../../ui/page';
import { classPath } from '../paths';
import type { Watched } from '../watch';
import { askForNewCards, PupilActions } from './actions';
import { byName, knownAs, namesOf } from './names';
import { PupilDialog } from './pupil-dialog';
import { ReleasedDialog } from './released';

/** What sets a pupil apart from one who has signed in by card and meets only the class. */
function noteOn({ banned, archived, managed, card_used, sheltered }: ClassMember): string[] {
  if (banned) return [t('Banned by an admin')];
  if (archived) return [t('Archived')];
  if (!managed) return [t('Own account')];
  return [...(card_used ? [] : [t('Card unused')]), ...(sheltered ? [] : [t('Meets everyone')])];
}

interface RowProps {
  info: Watched['class'];
  pupil: ClassMember;
  isChosen: boolean;
  onChoose(isChosen: boolean): void;
  onOpen(): void;
}

function PupilRow({ info, pupil, isChosen, onChoose, onOpen }: RowProps) {
  const { attempt, busy, problem } = useAttempt();
  const { name, real_name, online, managed, archived } = pupil;
  return (
    <li class="row pupil" data-archived={archived}>
      <label class="tick-box row-text">
        <input type="checkbox" checked={isChosen} onChange={(event) => onChoose(event.currentTarget.checked)} />
        <span>
          <BoldName name={knownAs(pupil)} /> {online && <i class="presence" role="img" aria-label={t('Online')} />}
          <small>
            {real_name && <bdi>{name}</bdi>}
            {noteOn(pupil).map((note) => (
              <span key={note}>{note}</span>
            ))}
          </small>
        </span>
      </label>
      {managed && !archived && !info.archived && (
        <Button
          aria-label={t('New card for {name}', { name: knownAs(pupil) })}
          busy={busy}
          onClick={() => attempt(() => askForNewCards(info.id, [pupil]))}
        >
          {t('New card')}
        </Button>
      )}
      <Button
        icon="pencil"
        title={t('Edit')}
        aria-label={t('Edit {name}', { name: knownAs(pupil) })}
        aria-haspopup="dialog"
        onClick={onOpen}
      />
      <Problem text={problem} />
    </li>
  );
}

export function PupilsTab(watched: Watched) {
  const { class: info } = watched;
  const [ticked, setTicked] = useState<string[]>([]);
  const [openedName, setOpenedName] = useState<string | null>(null);
  const [news, setNews] = useState<string | null>(null);
  const isArchived = ({ archived }: ClassMember) => Number(archived ?? false);
  const pupils = [...watched.pupils].sort(
    (one, another) => isArchived(one) - isArchived(another) || byName(one, another),
  );
  const chosen = pupils.filter(({ name }) => ticked.includes(name));
  const opened = pupils.find(({ name }) => name === openedName);

  function tick(names: string[]): void {
    setTicked(names);
    setNews(null);
  }

  function done(text: string): void {
    setTicked([]);
    setOpenedName(null);
    setNews(text);
  }

  return (
    <>
      <Section
        title={t('Pupils')}
        aside={!info.archived && <PrimaryLink to={classPath(info.id, 'add')}>{t('Add pupils')}</PrimaryLink>}
      >
        {pupils.length === 0 ? (
          <p class="quiet">
            {t(
              'Nobody is in this class yet. Add pupils from a list of their names, and each gets a card that signs them in.',
            )}
          </p>
        ) : (
          <>
            <TickBox
              label={t('Choose all')}
              checked={chosen.length === pupils.length}
              onChange={(all) => tick(all ? namesOf(pupils) : [])}
            />
            <ul class="rows admin-rows">
              {pupils.map((pupil) => (
                <PupilRow
                  key={pupil.name}
                  info={info}
                  pupil={pupil}
                  isChosen={chosen.includes(pupil)}
                  onChoose={(on) => tick(on ? [...ticked, pupil.name] : ticked.filter((name) => name !== pupil.name))}
                  onOpen={() => setOpenedName(pupil.name)}
                />
              ))}
            </ul>
          </>
        )}
      </Section>
      <div class="chosen-pupils" role="status">
        {news && <p class="aside warning">{news}</p>}
      </div>
      {chosen.length > 0 && (
        <section class="card stack chosen-pupils" aria-label={t('Chosen pupils')}>
          <div class="dialog-head">
            <b>{t('Chosen: {count, plural, one {# pupil} other {# pupils}}', { count: chosen.length })}</b>
            <Button icon="close" aria-label={t('Choose nobody')} onClick={() => tick([])} />
          </div>
          <PupilActions watched={watched} chosen={chosen} onDone={done} />
        </section>
      )}
      {opened && <PupilDialog watched={watched} pupil={opened} onDone={done} onClose={() => setOpenedName(null)} />}
      <ReleasedDialog pupils={watched.pupils} />
    </>
  );
}
