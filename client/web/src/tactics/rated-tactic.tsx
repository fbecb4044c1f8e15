// A tactic that comes with the game. The first try at it counts for the solver's rating.

import { useState } from 'preact/hooks';
import { absolute } from '../browser/address';
import { variantName } from '../games/variants';
import { t, tIn } from '../language/messages';
import { RatingChange } from '../profile/player';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { type Tactic, tacticPath } from './collections';
import { useSolversRating } from './hooks';
import { runsOf } from './progress';
import { TacticView } from './tactic-view';
import { isSame, noteTry, ownTries } from './tries';

function Terms({ tactic, hasCounted }: { tactic: Tactic; hasCounted: boolean }) {
  const solver = useSolversRating(tactic.variant);
  const { run } = runsOf(ownTries.value);
  if (!hasCounted && ownTries.value.some((each) => isSame(each, tactic)))
    return <>{t('Practice: only the first try counts')}</>;
  if (!solver) return null;
  const rating = t('Your rating: {rating}', { rating: String(solver.rating) });
  if (!hasCounted)
    return (
      <>
        {rating} · {t('Help counts as a miss')}
      </>
    );
  return (
    <b>
      {rating} (<RatingChange change={solver.change} />)
      {run > 1 && ` · ${tIn('tactics solved one after another', '{count} in a row', { count: run })}`}
    </b>
  );
}

export function RatedTactic({ tactic }: { tactic: Tactic }) {
  const [hasCounted, setCounted] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const share = (
    <Button look="tool" title={t('Share')} aria-haspopup="dialog" onClick={() => setSharing(true)} icon="send">
      <span class="sr-only">{t('Share')}</span>
    </Button>
  );
  return (
    <>
      <TacticView
        task={tactic}
        title={t('{game} #{number}', { game: variantName(tactic.variant), number: String(tactic.number) })}
        back={[t('Tactics'), 'tactics']}
        next={`tactics/${tactic.variant}`}
        terms={<Terms tactic={tactic} hasCounted={hasCounted} />}
        tool={!SINGLE_FILE && share}
        onResult={(solved) => setCounted(noteTry(tactic, solved))}
      />
      {isSharing && (
        <Dialog title={t('Share this tactic')} onClose={() => setSharing(false)}>
          <p>{t('Its rating is {rating}. The link gives nothing away.', { rating: String(tactic.rating) })}</p>
          <Copyable label={t('Link to the tactic')} text={absolute(tacticPath(tactic))} />
        </Dialog>
      )}
    </>
  );
}
