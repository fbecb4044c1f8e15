import { askFirst, dropQuestion } from '../forms/question';
import { t } from '../language/messages';
import { away } from '../net/away';
import { offline } from '../net/refusal';

let asking: Promise<void> | null = null;

async function ask(): Promise<void> {
  const stop = away.subscribe((isAway) => isAway || dropQuestion());
  const text = t('The server is out of reach. You can play on this device, but the game will give no points.');
  const isAgreed = await askFirst({
    title: t('Play without points?'),
    text,
    yes: t('Play without points'),
    no: t('Wait'),
  });
  stop();
  asking = null;
  if (!isAgreed) throw offline();
}

/** For a game that would give points on the server. Rejects if the players wait, or the server comes back meanwhile. */
export function agreeToNoPoints(): Promise<void> {
  asking ??= ask();
  return asking;
}
