import { readdress } from '../browser/address';
import { recall } from '../browser/storage';
import { Problem, useAttempt } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import type { Ladder } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { useUnfinished } from '../lobby/unfinished';
import { Button } from '../ui/button';
import { ProgressBar } from '../ui/figures';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, type PageProps } from '../ui/page';
import { gamesWithLadders, ladderPath, playStep, savedGameAt } from './ladder-games';
import { type Standing, StepPicture, standingOf } from './steps';
import { useLadder } from './use-ladder';

/** With no game in its address, it shows the ladder that was last played in this browser. */
export default function LadderPage({ query }: PageProps) {
  const variant = query.get('game') || recall('ladder-game');
  const { reply, refusal, busy } = useLadder(variant);
  if (!reply && !refusal) return <Loading text={t('Loading the ladder…')} />;
  return (
    <CardPage title={t('The ladder')}>
      <div class="ladder-games">
        <Choices
          legend={t('Game')}
          look="tiles"
          chosen={variant ?? reply?.variant ?? ''}
          options={gamesWithLadders().map(
            ({ name, title }): Option => [
              name,
              <>
                <VariantPicture variant={name} />
                {title}
              </>,
            ],
          )}
          onChoose={(chosen) => readdress(ladderPath(chosen))}
        />
      </div>
      {reply ? <Steps ladder={reply} isOutdated={busy} /> : <Problem text={refusal?.message} />}
      <MoreLink to="computer">{t('Other games against the computer')}</MoreLink>
    </CardPage>
  );
}

/** A ladder `isOutdated` from the choice of another game until that game's ladder has come. */
function Steps({ ladder, isOutdated }: { ladder: Ladder; isOutdated: boolean }) {
  const { variant, steps, climbed } = ladder;
  const { games } = useUnfinished();
  const { attempt, busy, problem } = useAttempt();

  function row(step: Ladder['steps'][number], index: number) {
    const standing = standingOf(index, climbed);
    const saved = savedGameAt(ladder, index, games);
    const waiting = saved?.start_ply ? t('Your practice game is waiting') : t('Your game is waiting');
    const about: Record<Standing, string> = {
      beaten: t('Beaten'),
      next: t('Your next opponent'),
      locked: t('Locked: beat {name} first', { name: steps[index - 1]?.name ?? '' }),
    };
    return (
      <li key={step.level} class="row step" data-standing={standing}>
        <StepPicture step={step} standing={standing} />
        <span class="row-text">
          <b>
            {index + 1}. {step.name}
          </b>
          <small>{saved ? waiting : about[standing]}</small>
        </span>
        {standing !== 'locked' && (
          <Button
            look={standing === 'next' ? 'primary' : ''}
            busy={busy}
            disabled={isOutdated}
            aria-label={
              saved ? t('Carry on against {name}', { name: step.name }) : t('Play {name}', { name: step.name })
            }
            onClick={() => attempt(() => playStep(ladder, index))}
          >
            {saved ? t('Carry on') : tIn('verb', 'Play')}
          </Button>
        )}
      </li>
    );
  }

  return (
    <>
      <p class="centred quiet">
        {climbed < steps.length
          ? t('Computer players of {game}, each cleverer than the last. Beat one to meet the next.', {
              game: variantName(variant),
            })
          : t('You have beaten them all! Play any of them again.')}
      </p>
      <ProgressBar
        progress={climbed}
        target={steps.length}
        text={t('{progress} of {target} beaten', { progress: climbed, target: steps.length })}
      />
      <Problem text={problem} />
      <ul class="rows">{steps.map(row)}</ul>
    </>
  );
}
