import { Problem, useAttempt } from '../forms/attempt';
import type { Export } from '../generated/protocol';
import { t } from '../language/messages';
import { request } from '../net/connection';
import { refusalOf } from '../net/refusal';
import { Button } from '../ui/button';
import { saveFile } from '../ui/download';
import { Link } from '../ui/link';

async function exportPage(cursor: string | null): Promise<Export> {
  for (;;) {
    try {
      return await request('account.export', { cursor });
    } catch (caught) {
      const refusal = refusalOf(caught);
      if (refusal.code !== 'rate_limited') throw refusal;
      await new Promise((resolve) => setTimeout(resolve, refusal.retryAfterMs));
    }
  }
}

async function download(): Promise<void> {
  let page = await exportPage(null);
  const { account, games } = page;
  while (page.next) {
    page = await exportPage(page.next);
    games.push(...page.games);
  }
  const file = new Blob([JSON.stringify({ account, games }, null, 2)], { type: 'application/json' });
  saveFile(file, 'noughts-data.json');
}

export function DownloadData() {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <Button busy={busy} onClick={() => attempt(download)} icon="save">
        <span aria-live="polite">{busy ? t('Gathering your games…') : t('Download my data')}</span>
      </Button>
      <Problem text={problem} />
    </>
  );
}

export function OwnData() {
  return (
    <>
      <hr />
      <h2>{t('Your data')}</h2>
      <p class="quiet">{t('Get all that is stored about you as one file, or have it deleted.')}</p>
      <DownloadData />
      <Link to="account/delete" class="button danger">
        {t('Delete my account')}
      </Link>
    </>
  );
}
