import { useEffect } from 'preact/hooks';
import { address, redirect } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { DIFFICULTIES } from '../games/kinds';
import { playPuzzle, seatPuzzle } from '../games/start';
import { puzzleVariant } from '../games/variants';
import type { Difficulty } from '../generated/protocol';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { MoreLink } from '../ui/link';
import { Loading, MessagePage, type PageProps, Section, useTitle } from '../ui/page';
import { Daily } from './daily';
import { PAR } from './header';
import { PuzzleThumbnail } from './stage';

const LARGEST_SEED = 2 ** 31 - 1;
const LEVELS: [Difficulty, string][] = [
  ['easy', t('A short way')],
  ['medium', t('Think ahead')],
  ['hard', t('A long way')],
];

export default function PuzzlePage({ query }: PageProps) {
  const seed = query.get('seed');
  return seed === null ? <Puzzles /> : <Shared seed={seed.trim()} />;
}

/** A shared link starts its puzzle at once. */
function Shared({ seed }: { seed: string }) {
  const { attempt, problem } = useAttempt();
  const sound = /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED;
  useEffect(() => {
    const { screen } = address.peek();
    if (!sound) return;
    attempt(async () => {
      const path = await seatPuzzle({ seed: Number(seed) });
      if (address.peek().screen === screen) redirect(path);
    });
  }, []);

  if (sound && !problem) return <Loading text={t('Loading the puzzle…')} />;
  return (
    <MessagePage title={t('That puzzle cannot be started')} next={[t('Pick another puzzle'), 'puzzle']}>
      {problem ??
        t('The link is broken: its seed must be a number from 0 to {largest}.', { largest: String(LARGEST_SEED) })}
    </MessagePage>
  );
}

function Puzzles() {
  const { attempt, busy, problem } = useAttempt();
  useTitle(t('The missile puzzle'));
  return (
    <div class="puzzles stack">
      <div class="card hero">
        <PuzzleThumbnail position={{ board: ['...', '#C.', '.SP'], missile: [0, 1] }} />
        <div>
          <h1>{t('The missile puzzle')}</h1>
          <p class="quiet">{t('Get the sphere to the top row. The cube and the cylinder are its shields.')}</p>
        </div>
      </div>
      <div class="halves">
        {!SINGLE_FILE && <Daily />}
        <Section title={t('A new puzzle')}>
          <p>{t('As many as you like, with hints. Every one can be solved.')}</p>
          <div class="levels">
            {LEVELS.map(([difficulty, about], index) => (
              <Button
                key={difficulty}
                data-level={difficulty}
                busy={busy}
                onClick={() => attempt(() => playPuzzle({ difficulty }))}
              >
                <span>
                  {LEVELS.slice(0, index + 1).map(([star]) => (
                    <Icon key={star} name="star" filled />
                  ))}
                </span>
                {DIFFICULTIES[difficulty]} <small>{about}</small>
              </Button>
            ))}
          </div>
          <Problem text={problem} />
          <small>{PAR}</small>
          <MoreLink to={`guide/${puzzleVariant()}`}>{t('How to play')}</MoreLink>
        </Section>
      </div>
    </div>
  );
}
