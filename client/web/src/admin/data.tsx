// Taking the server's data away: a backup, and tables for a spreadsheet.

import { useState } from 'preact/hooks';
import { Problem } from '../forms/attempt';
import { Form } from '../forms/form';
import { TickBox } from '../forms/inputs';
import { locale, t } from '../language/messages';
import { rich } from '../language/rich';
import { apiAddress } from '../net/http';
import { useReply } from '../net/reply';
import { requestAsUser, user } from '../net/session';
import { HiddenNameField, PasswordField } from '../sign-in/parts';
import { Button } from '../ui/button';
import { Download } from '../ui/download';
import { Section } from '../ui/page';
import { useTimeout } from '../ui/timers';

/** Asking also keeps a finished backup from being dropped. */
const ASK_EVERY_MS = { making: 500, ready: 20_000 };

// as is: a command
const command = (rest: string) => <code dir="ltr">noughts-server {rest}</code>;

const sizeText = (bytes: number): string =>
  Math.max(bytes / 1e6, 0.1).toLocaleString(locale, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

/** The browser itself fetches the link, so that the file goes straight to its disk. */
function Progress({ ticket, onEnd }: { ticket: string; onEnd(wasTaken: boolean): void }) {
  const { reply, refusal, reread } = useReply('admin.backup_state', { ticket });
  useTimeout(reply ? ASK_EVERY_MS[reply.bytes ? 'ready' : 'making'] : null, reread, [reply]);
  if (refusal) {
    return (
      <>
        <Problem text={refusal.message} />
        <Button onClick={() => onEnd(false)}>{t('Start again')}</Button>
      </>
    );
  }
  if (!reply?.bytes) return <p role="status">{t('The backup is being made. Games go on meanwhile.')}</p>;
  return (
    <>
      <p role="status">{t('The backup is ready, and its size is {size}.', { size: sizeText(reply.bytes) })}</p>
      <a
        class="button large primary"
        href={apiAddress(`admin/backups/${ticket}`)}
        download="noughts.db"
        onClick={() => setTimeout(onEnd, 0, true)}
      >
        {t('Download the backup')}
      </a>
    </>
  );
}

function Backup() {
  const [ticket, setTicket] = useState<string>();
  const [wasTaken, setWasTaken] = useState(false);

  async function begin(field: (name: string) => string): Promise<void> {
    setTicket((await requestAsUser('admin.backup', { password: field('password') })).ticket);
  }

  function end(taken: boolean): void {
    setTicket(undefined);
    setWasTaken(taken);
  }

  return (
    <>
      <p class="aside warning">
        {t(
          'A backup holds everything, with password hashes and pupils’ real names. Keep it where only you can open it.',
        )}
      </p>
      {ticket ? (
        <Progress ticket={ticket} onEnd={end} />
      ) : (
        <Form submit={t('Make a backup')} onSubmit={begin}>
          {wasTaken && (
            <p role="status">{t('Look for the file in your downloads. If it is not there, make a new backup.')}</p>
          )}
          <HiddenNameField name={user.value?.name ?? ''} />
          <PasswordField label={t('Your password')} />
        </Form>
      )}
      <small>
        {rich('To go back to a backup, run {command} on the server’s computer.', { command: command('restore') })}
      </small>
    </>
  );
}

function Tables() {
  const [semicolons, setSemicolons] = useState(false);
  const table = (name: string) => ({
    name,
    path: `admin/${name}?semicolons=${semicolons}`,
    secret: true,
    look: 'button',
  });
  return (
    <Section title={t('Export for a spreadsheet')}>
      <p>{t('These CSV files hold no passwords or real names.')}</p>
      <TickBox label={t('Use semicolons')} checked={semicolons} onChange={setSemicolons}>
        {t('Try this if Excel shows everything in one column.')}
      </TickBox>
      <Download {...table('players.csv')}>{t('Export players')}</Download>
      <Download {...table('games.csv')}>{t('Export games')}</Download>
    </Section>
  );
}

export function Data({ isCluster }: { isCluster: boolean }) {
  return (
    <div class="halves cards">
      <Section title={t('Download a backup')}>
        {isCluster ? (
          <p>
            {rich(
              'A cluster’s backups cannot be downloaded here. Run {command} on one of its nodes, or copy a node’s scheduled backup.',
              { command: command('backup FILE') },
            )}
          </p>
        ) : (
          <Backup />
        )}
      </Section>
      <Tables />
    </div>
  );
}
