// What an admin can do with one account.

import { useState } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import { isHouse } from '../games/players';
import type { Member } from '../generated/protocol';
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
  /** What follows the player's name in the question that comes first. */
  warning?: string;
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
    done('Renamed. They sign in with the new name from now on.', { name: new_name });
  }

  async function ban(): Promise<void> {
    await requestAsUser('admin.ban', { name, banned: !banned });
    done(banned ? 'The ban is lifted.' : 'They are banned and signed out.', { banned: !banned, online: false });
  }

  async function promote(): Promise<void> {
    await requestAsUser('admin.promote', { name, admin: !admin });
    const promoted = 'They are an admin. Their account page leads here once they reload it.';
    done(admin ? 'They are no longer an admin.' : promoted, { admin: !admin });
  }

  async function appoint(): Promise<void> {
    await requestAsUser('admin.appoint', { name, teacher: !teacher });
    const dismissed = 'They are no longer a teacher. Under Me, Classes you can hand on a class that has none left.';
    done(teacher ? dismissed : 'They are a teacher, and can create classes under Me, Classes.', { teacher: !teacher });
  }

  async function clearMark(): Promise<void> {
    await requestAsUser('admin.clear_mark', { name });
    done('Their mark is cleared.', { mark: null });
  }

  async function resetPassword(): Promise<void> {
    setPassword((await requestAsUser('admin.reset_password', { name })).password ?? null);
    onChange({ ...member, online: false });
  }

  const actions: Action[] = [
    {
      label: 'Reset password',
      offered: isOtherPerson,
      warning:
        'is signed out everywhere. Their password, recovery code and bots’ tokens stop working, and you get a new password.',
      run: resetPassword,
    },
    { label: 'Clear mark', offered: mark !== null, warning: 'loses the mark that they drew.', run: clearMark },
    {
      label: admin ? 'Demote' : 'Make admin',
      offered: isOtherPerson && !banned,
      warning: admin ? 'will be an ordinary player again.' : 'will be able to do all that you can, and to demote you.',
      run: promote,
    },
    {
      label: teacher ? 'Dismiss teacher' : 'Make teacher',
      // An admin can teach without being appointed.
      offered: teacher || (kind === 'person' && !banned && !admin),
      warning: teacher
        ? 'will no longer be a teacher, and leaves their classes unless they are an admin.'
        : 'will be able to create classes, and to make accounts for their pupils.',
      run: appoint,
    },
    banned
      ? { label: 'Lift the ban', offered: true, run: ban }
      : {
          label: 'Ban',
          offered: !admin,
          warning: 'is signed out, resigns any games and leaves the leaderboards. You can lift the ban later.',
          look: 'danger',
          run: ban,
        },
    {
      label: 'Delete',
      offered: !admin,
      warning: 'will be gone for good, with their points, achievements and bots. Nobody can undo this.',
      look: 'danger',
      run: () => requestAsUser('admin.delete', { name }).then(() => onChange(null)),
    },
  ];

  async function carryOut({ label, warning, run }: Action): Promise<void> {
    const text = (
      <>
        <BoldName name={name} /> {warning}
      </>
    );
    setNews(null);
    if (!warning || (await askFirst({ title: `${label}?`, text, yes: label, no: 'Cancel' }))) await run();
  }

  if (password) {
    return (
      <Dialog key="password" title="New password" onClose={onClose}>
        <p>
          Give it to <bdi>{name}</bdi>, who chooses their own after signing in. <b>It is shown only once.</b>
        </p>
        <Copyable label="Their new password" text={password} look="stacked" />
        <Button onClick={() => setPassword(null)}>I have passed it on</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Facts member={member} />
      {isHouse(member) ? (
        <p class="aside">This is one of the server’s own bots. Its settings can turn them off.</p>
      ) : (
        <>
          {kind !== 'guest' && <ShortForm key={name} label="New name" submit="Rename" onSubmit={rename} />}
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
          {admin && <small>An admin has to be demoted, by another admin, before a ban or a deletion.</small>}
        </>
      )}
      <Problem text={problem} />
      <p class="aside member-news" role="status">
        {news}
      </p>
    </Dialog>
  );
}
