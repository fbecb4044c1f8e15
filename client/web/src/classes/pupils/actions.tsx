// What a teacher can do with one pupil or with several.

import type { ComponentChildren } from 'preact';
import { Problem, useAttempt } from '../../forms/attempt';
import { askFirst } from '../../forms/question';
import type { ClassMember } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { rich } from '../../language/rich';
import { useReply } from '../../net/reply';
import { BoldName } from '../../profile/player';
import { Button } from '../../ui/button';
import type { Watched } from '../watch';
import { archive, move, remove, replaceCards, shelter } from './changes';
import { knownAs, namesOf } from './names';

/** Asks about these pupils, who are named above the warning. Two may share a real name, so one has both names. */
export function askAbout(pupils: ClassMember[], title: string, warning: ComponentChildren, yes: string) {
  const [only] = pupils.length === 1 ? pupils : [];
  const text = (
    <>
      <BoldName
        name={only ? knownAs(only) : t('{count, plural, one {# pupil} other {# pupils}}', { count: pupils.length })}
      />
      {only?.real_name && (
        <small>
          <bdi>{only.name}</bdi>
        </small>
      )}
      <span class="pupil-warning">{warning}</span>
    </>
  );
  return askFirst({ title, text, yes, no: t('Cancel') });
}

export async function askForNewCards(classId: string, pupils: ClassMember[]): Promise<void> {
  const [title, warning, yes] =
    pupils.length === 1
      ? [
          t('Replace this card?'),
          t('The old card stops working, and whoever used it is signed out.'),
          t('Replace the card'),
        ]
      : [
          t('Replace these cards?'),
          t('The old cards stop working, and whoever used them is signed out.'),
          t('Replace the cards'),
        ];
  if (await askAbout(pupils, title, warning, yes)) await replaceCards(classId, namesOf(pupils));
}

interface Action {
  label: string;
  /** Those of the chosen pupils to whom it applies. With none, it is not offered. */
  pupils: ClassMember[];
  question?: [title: string, warning: ComponentChildren, yes: string];
  look?: 'danger';
  run(names: string[]): Promise<void>;
  /** What is said afterwards. */
  news: string;
}

interface ActionsProps {
  watched: Watched;
  chosen: ClassMember[];
  onDone(news: string): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function PupilActions({ watched: { class: info, reread }, chosen, onDone, children }: ActionsProps) {
  const { attempt, busy, problem } = useAttempt();
  const classes = useReply('class.list', {}).reply?.classes ?? [];
  const made = chosen.filter(({ managed }) => managed);
  const active = made.filter(({ archived }) => !archived);

  const actions: Action[] = [
    {
      label: t('Allow more'),
      pupils: active.filter(({ sheltered }) => sheltered),
      question: [
        t('Let them meet everyone?'),
        t('They can then play anyone on this server, and show on public boards under their player name.'),
        t('Allow it'),
      ],
      run: (names) => shelter(info.id, names, false),
      news: t('They can meet everyone now.'),
    },
    {
      label: t('Keep to the class'),
      pupils: active.filter(({ sheltered }) => !sheltered),
      run: (names) => shelter(info.id, names, true),
      news: t('They meet only the class and the computer now.'),
    },
    ...classes
      .filter(({ id, teaching, archived }) => teaching && !archived && id !== info.id)
      .map(
        ({ id, name }): Action => ({
          label: t('Move to {className}', { className: name }),
          pupils: made,
          question: [
            t('Move to another class?'),
            rich('They go to {className}, and keep their cards and points.', { className: name }),
            tIn('verb: move pupils to another class', 'Move'),
          ],
          run: (names) => move(info.id, names, id),
          news: t('They are in {className} now.', { className: name }),
        }),
      ),
    {
      label: tIn('verb', 'Archive'),
      pupils: active,
      question: [
        t('Archive?'),
        t('They are signed out and hidden from the class until you restore them. Nothing is deleted.'),
        tIn('verb', 'Archive'),
      ],
      run: (names) => archive(info.id, names, true),
      news: t('They are archived, at the end of the list.'),
    },
    {
      label: t('Restore'),
      pupils: made.filter(({ archived }) => archived),
      run: (names) => archive(info.id, names, false),
      news: t('They are back in the class.'),
    },
    {
      label: t('Remove from the class'),
      pupils: chosen.filter(({ managed }) => !managed),
      question: [
        t('Remove from the class?'),
        t('They keep their own account. The real name that you noted is erased.'),
        t('Remove'),
      ],
      look: 'danger',
      run: (names) => remove(info.id, names),
      news: t('They are no longer in the class.'),
    },
    {
      label: t('Delete'),
      pupils: made,
      question: [
        t('Delete for good?'),
        t('Their account goes, with its real name, card, points and achievements. Nobody can undo this.'),
        t('Delete'),
      ],
      look: 'danger',
      run: (names) => remove(info.id, names),
      news: t('They are deleted.'),
    },
  ];

  async function carryOut({ pupils, question, run, news }: Action): Promise<void> {
    if (question && !(await askAbout(pupils, ...question))) return;
    await run(namesOf(pupils)).finally(reread);
    onDone(news);
  }

  return (
    <>
      <Problem text={problem} />
      <div class="button-pairs pupil-actions">
        {active.length > 0 && !info.archived && (
          <Button busy={busy} onClick={() => attempt(() => askForNewCards(info.id, active))}>
            {active.length === 1 ? t('New card') : t('New cards')}
          </Button>
        )}
        {children}
        {actions
          .filter(({ pupils }) => pupils.length > 0)
          .map((action) => (
            <Button key={action.label} look={action.look} busy={busy} onClick={() => attempt(() => carryOut(action))}>
              {action.label}
            </Button>
          ))}
      </div>
    </>
  );
}
