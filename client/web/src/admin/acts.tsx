// What an admin did, as a sentence.

import type { ComponentChildren, VNode } from 'preact';
import type { Act } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { shownName } from '../language/stand-ins';
import { BoldName } from '../profile/player';
import { Link } from '../ui/link';

function describeSetting(admin: VNode, change: string): ComponentChildren {
  const sentences: Record<string, ComponentChildren> = {
    'private=on': rich('{admin} made the server private.', { admin }),
    'private=off': rich('{admin} made the server public.', { admin }),
    'guests=on': rich('{admin} let guests play.', { admin }),
    'guests=off': rich('{admin} turned guests away.', { admin }),
    'registration=open': rich('{admin} let anyone sign up.', { admin }),
    'registration=code': rich('{admin} made signing up take an invitation code.', { admin }),
    'registration=closed': rich('{admin} closed sign-ups.', { admin }),
    'invitation-code': rich('{admin} changed the invitation code.', { admin }),
  };
  const name = <BoldName name={change.slice('name='.length)} />;
  return sentences[change] ?? rich('{admin} named the server {name}.', { admin, name });
}

/** The server stores these in English, as in "paused the tournament BCD-FGH-JKM". */
function describeIntervention(admin: VNode, detail: string): ComponentChildren {
  const words = detail.split(' ');
  const [verb = '', code = ''] = [words[0], words.at(-1)];
  const sentences: Record<string, ComponentChildren> = {
    started: rich('{admin} started the tournament {code}.', { admin, code }),
    paused: rich('{admin} paused the tournament {code}.', { admin, code }),
    resumed: rich('{admin} resumed the tournament {code}.', { admin, code }),
    ended: rich('{admin} ended the tournament {code}.', { admin, code }),
    renamed: rich('{admin} renamed the tournament {code}.', { admin, code }),
    removed: rich('{admin} removed a player from the tournament {code}.', { admin, code }),
    changed: rich('{admin} changed a nickname in the tournament {code}.', { admin, code }),
  };
  return (
    sentences[verb] ?? (
      <>
        {admin} {detail}.
      </>
    )
  );
}

function describeAnnouncement(admin: VNode, seconds: number): ComponentChildren {
  return seconds % 60
    ? rich('{admin} announced a restart in {seconds, plural, one {# second} other {# seconds}}.', { admin, seconds })
    : rich('{admin} announced a restart in {minutes, plural, one {# minute} other {# minutes}}.', {
        admin,
        minutes: seconds / 60,
      });
}

/** Players are called by their present names. */
export function describe({ by, kind, player: name, detail }: Act): ComponentChildren {
  const admin = by ? <BoldName name={shownName(by)} /> : <span>{t('A command on the server')}</span>;
  const player = <BoldName name={name && shownName(name)} />;
  const sentences: Record<Act['kind'], () => ComponentChildren> = {
    claim: () => rich('{admin} became the first admin.', { admin }),
    promote: () => rich('{admin} made {player} an admin.', { admin, player }),
    demote: () => rich('{admin} demoted {player}.', { admin, player }),
    appoint: () => rich('{admin} made {player} a teacher.', { admin, player }),
    dismiss: () => rich('{admin} dismissed the teacher {player}.', { admin, player }),
    hand_over: () => rich('{admin} gave a class that had no teacher to {player}.', { admin, player }),
    delete_class: () => rich('{admin} deleted a class that had no teacher.', { admin }),
    rename: () =>
      detail
        ? rich('{admin} renamed {oldName}, who is now {player}.', {
            admin,
            oldName: <BoldName name={detail} />,
            player,
          })
        : rich('{admin} renamed {player}.', { admin, player }),
    ban: () => rich('{admin} banned {player}.', { admin, player }),
    unban: () => rich('{admin} lifted the ban on {player}.', { admin, player }),
    delete: () => rich('{admin} deleted an account.', { admin }),
    reset_password: () => rich('{admin} reset the password of {player}.', { admin, player }),
    tournament: () => describeIntervention(admin, detail ?? ''),
    clear_mark: () => rich('{admin} cleared the mark of {player}.', { admin, player }),
    end_game: () =>
      rich('{admin} ended <a>a game</a>.', { admin, a: (inside) => <Link to={`game/${detail}`}>{inside}</Link> }),
    announce: () =>
      detail ? describeAnnouncement(admin, Number(detail)) : rich('{admin} called off the restart.', { admin }),
    configure: () => describeSetting(admin, detail ?? ''),
    backup: () => rich('{admin} asked for a backup to download.', { admin }),
    import: () =>
      rich('{admin} imported {count, plural, one {# player} other {# players}}.', { admin, count: Number(detail) }),
  };
  return sentences[kind]();
}
