// What an admin can do with one account.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import { isHouse } from '../games/players';
import type { Member } from '../generated/protocol';
import { language, t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { requestAsUser, resume, user } from '../net/session';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { Facts } from './member-parts';

interface MemberDialogProps {
  member: Member;
  /** Receives the account as it is now: null once it is deleted. */
  onChange(member: Member | null): void;
  onClose(): void;
}

interface Action {
  label: string;
  offered: boolean;
  /** What is asked first. */
  question?: [title: string, warning: ComponentChildren];
  look?: 'danger';
  run(): Promise<unknown>;
}

export function MemberDialog({ member, onChange, onClose }: MemberDialogProps) {
  const { name, kind, admin, teacher, banned, mark } = member;
  const [news, setNews] = useState<string | null>(null);
  const [password, setPassword] = useState<string | null>(null);
  const { attempt, busy, problem } = useAttempt();
  const isMe = name === user.value?.name;
  const isOtherPerson = kind === 'person' && !isMe;

  function done(text: string, change: Partial<Member>): void {
    setNews(text);
    onChange({ ...member, ...change });
  }

  async function rename(new_name: string): Promise<void> {
    await requestAsUser('admin.rename', { name, new_name });
    if (isMe) await resume();
    done(t('Renamed. They sign in with the new name from now on.'), { name: new_name });
  }

  async function ban(): Promise<void> {
    await requestAsUser('admin.ban', { name, banned: !banned });
    done(banned ? t('The ban is lifted.') : t('They are banned and signed out.'), { banned: !banned, online: false });
  }

  async function promote(): Promise<void> {
    await requestAsUser('admin.promote', { name, admin: !admin });
    const promoted = t('They are an admin. Their account page leads here once they reload it.');
    done(admin ? t('They are no longer an admin.') : promoted, { admin: !admin });
  }

  async function appoint(): Promise<void> {
    await requestAsUser('admin.appoint', { name, teacher: !teacher });
    const dismissed = t('They are no longer a teacher. Under Me, Classes you can hand on a class that has none left.');
    done(teacher ? dismissed : t('They are a teacher, and can create classes under Me, Classes.'), {
      teacher: !teacher,
    });
  }

  async function clearMark(): Promise<void> {
    await requestAsUser('admin.clear_mark', { name });
    done(t('Their mark is cleared.'), { mark: null });
  }

  async function resetPassword(): Promise<void> {
    setPassword((await requestAsUser('admin.reset_password', { name, language })).password ?? null);
    onChange({ ...member, online: false });
  }

  const player = <BoldName name={name} />;
  const actions: Action[] = [
    {
      label: t('Reset password'),
      offered: isOtherPerson,
      question: [
        t('Reset password?'),
        rich(
          '{player} is signed out everywhere. Their password, recovery code and bots’ tokens stop working, and you get a new password.',
          { player },
        ),
      ],
      run: resetPassword,
    },
    {
      label: t('Clear mark'),
      offered: mark !== null,
      question: [t('Clear mark?'), rich('{player} loses the mark that they drew.', { player })],
      run: clearMark,
    },
    {
      label: admin ? t('Demote') : t('Make admin'),
      offered: isOtherPerson && !banned,
      question: admin
        ? [t('Demote?'), rich('{player} will be an ordinary player again.', { player })]
        : [t('Make admin?'), rich('{player} will be able to do all that you can, and to demote you.', { player })],
      run: promote,
    },
    {
      label: teacher ? t('Dismiss teacher') : t('Make teacher'),
      // An admin can teach without being appointed.
      offered: teacher || (kind === 'person' && !banned && !admin),
      question: teacher
        ? [
            t('Dismiss teacher?'),
            rich('{player} will no longer be a teacher, and leaves their classes unless they are an admin.', {
              player,
            }),
          ]
        : [
            t('Make teacher?'),
            rich('{player} will be able to create classes, and to make accounts for their pupils.', { player }),
          ],
      run: appoint,
    },
    banned
      ? { label: t('Lift the ban'), offered: true, run: ban }
      : {
          label: tIn('verb', 'Ban'),
          offered: !admin,
          question: [
            t('Ban?'),
            rich('{player} is signed out, resigns any games and leaves the leaderboards. You can lift the ban later.', {
              player,
            }),
          ],
          look: 'danger',
          run: ban,
        },
    {
      label: t('Delete'),
      offered: !admin,
      question: [
        t('Delete?'),
        rich('{player} will be gone for good, with their points, achievements and bots. Nobody can undo this.', {
          player,
        }),
      ],
      look: 'danger',
      run: () => requestAsUser('admin.delete', { name }).then(() => onChange(null)),
    },
  ];

  async function carryOut({ label, question, run }: Action): Promise<void> {
    setNews(null);
    if (!question || (await askFirst({ title: question[0], text: question[1], yes: label, no: t('Cancel') })))
      await run();
  }

  if (password) {
    return (
      <Dialog key="password" title={t('New password')} onClose={onClose}>
        <p>
          {rich('Give it to {name}, who chooses their own after signing in.', { name })}{' '}
          <b>{tIn('a password', 'It is shown only once.')}</b>
        </p>
        <Copyable label={t('Their new password')} text={password} look="stacked" />
        <Button onClick={() => setPassword(null)}>{t('I have passed it on')}</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Facts member={member} />
      {isHouse(member) ? (
        <p class="aside">{t('This is one of the server’s own bots. Its settings can turn them off.')}</p>
      ) : (
        <>
          {kind !== 'guest' && <ShortForm key={name} label={t('New name')} submit={t('Rename')} onSubmit={rename} />}
          <div class="button-pairs">
            {/* Keyed by place, so that a button which turns into its opposite keeps the focus. */}
            {actions.map(
              (action, place) =>
                action.offered && (
                  <Button key={place} look={action.look} busy={busy} onClick={() => attempt(() => carryOut(action))}>
                    {action.label}
                  </Button>
                ),
            )}
          </div>
          {admin && <small>{t('An admin has to be demoted, by another admin, before a ban or a deletion.')}</small>}
        </>
      )}
      <Problem text={problem} />
      <p class="aside member-news" role="status">
        {news}
      </p>
    </Dialog>
  );
}
