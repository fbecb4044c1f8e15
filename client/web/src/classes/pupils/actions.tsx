// What a teacher can do with one pupil or with several.

import type { ComponentChildren } from 'preact';
import { Problem, useAttempt } from '../../forms/attempt';
import { askFirst } from '../../forms/question';
import type { ClassMember } from '../../generated/protocol';
import { useReply } from '../../net/reply';
import { BoldName } from '../../profile/player';
import { Button } from '../../ui/button';
import { counted } from '../../ui/format';
import type { Watched } from '../watch';
import { archive, move, remove, replaceCards, shelter } from './changes';
import { knownAs, namesOf } from './names';

/** Asks about these pupils, who are named above the warning. Two may share a real name, so one has both names. */
export function askAbout(pupils: ClassMember[], title: string, warning: ComponentChildren, yes: string) {
  const [only] = pupils.length === 1 ? pupils : [];
  const text = (
    <>
      <BoldName name={only ? knownAs(only) : counted(pupils.length, 'pupil')} />
      {only?.real_name && (
        <small>
          <bdi>{only.name}</bdi>
        </small>
      )}
      <span class="pupil-warning">{warning}</span>
    </>
  );
  return askFirst({ title, text, yes, no: 'Cancel' });
}

export async function askForNewCards(classId: string, pupils: ClassMember[]): Promise<void> {
  const [title, warning, yes] =
    pupils.length === 1
      ? ['Replace this card?', 'The old card stops working, and whoever used it is signed out.', 'Replace the card']
      : [
          'Replace these cards?',
          'The old cards stop working, and whoever used them is signed out.',
          'Replace the cards',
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
      label: 'Allow more',
      pupils: active.filter(({ sheltered }) => sheltered),
      question: [
        'Let them meet everyone?',
        'They can then play anyone on this server, and show on public boards under their player name.',
        'Allow it',
      ],
      run: (names) => shelter(info.id, names, false),
      news: 'They can meet everyone now.',
    },
    {
      label: 'Keep to the class',
      pupils: active.filter(({ sheltered }) => !sheltered),
      run: (names) => shelter(info.id, names, true),
      news: 'They meet only the class and the computer now.',
    },
    ...classes
      .filter(({ id, teaching, archived }) => teaching && !archived && id !== info.id)
      .map(
        ({ id, name }): Action => ({
          label: `Move to ${name}`,
          pupils: made,
          question: [
            'Move to another class?',
            <>
              They go to <bdi>{name}</bdi>, and keep their cards and points.
            </>,
            'Move',
          ],
          run: (names) => move(info.id, names, id),
          news: `They are in ${name} now.`,
        }),
      ),
    {
      label: 'Archive',
      pupils: active,
      question: [
        'Archive?',
        'They are signed out and hidden from the class until you restore them. Nothing is deleted.',
        'Archive',
      ],
      run: (names) => archive(info.id, names, true),
      news: 'They are archived, at the end of the list.',
    },
    {
      label: 'Restore',
      pupils: made.filter(({ archived }) => archived),
      run: (names) => archive(info.id, names, false),
      news: 'They are back in the class.',
    },
    {
      label: 'Remove from the class',
      pupils: chosen.filter(({ managed }) => !managed),
      question: [
        'Remove from the class?',
        'They keep their own account. The real name that you noted is erased.',
        'Remove',
      ],
      look: 'danger',
      run: (names) => remove(info.id, names),
      news: 'They are no longer in the class.',
    },
    {
      label: 'Delete',
      pupils: made,
      question: [
        'Delete for good?',
        'Their account goes, with its real name, card, points and achievements. Nobody can undo this.',
        'Delete',
      ],
      look: 'danger',
      run: (names) => remove(info.id, names),
      news: 'They are deleted.',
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
            {active.length === 1 ? 'New card' : 'New cards'}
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
