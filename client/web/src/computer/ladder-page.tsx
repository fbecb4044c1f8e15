import { readdress } from '../browser/address';
import { recall } from '../browser/storage';
import { Problem, useAttempt } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import { VariantPicture } from '../games/picture';
import { variantName } from '../games/variants';
import type { Ladder } from '../generated/protocol';
import { useUnfinished } from '../lobby/unfinished';
import { useReply } from '../net/reply';
import { Button } from '../ui/button';
import { ProgressBar } from '../ui/figures';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, type PageProps } from '../ui/page';
import { gamesWithLadders, ladderPath, playStep, savedGameAt } from './ladder-games';
import { type Standing, StepPicture, standingOf } from './steps';

/** With no game in its address, it shows the ladder that was last played in this browser. */
export default function LadderPage({ query }: PageProps) {
  const variant = query.get('game') || recall('ladder-game');
  const { reply, refusal, busy } = useReply('ladder.get', { variant });
  if (!reply && !refusal) return <Loading what="the ladder" />;
  return (
    <CardPage title="The ladder">
      <div class="ladder-games">
        <Choices
          legend="Game"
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
      <MoreLink to="computer">Other games against the computer</MoreLink>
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
    const about: Record<Standing, string> = {
      beaten: 'Beaten',
      next: 'Your next opponent',
      locked: `Locked: beat ${steps[index - 1]?.name} first`,
    };
    return (
      <li key={step.level} class="row step" data-standing={standing}>
        <StepPicture step={step} standing={standing} />
        <span class="row-text">
          <b>
            {index + 1}. {step.name}
          </b>
          <small>{saved ? `Your ${saved.start_ply ? 'practice ' : ''}game is waiting` : about[standing]}</small>
        </span>
        {standing !== 'locked' && (
          <Button
            look={standing === 'next' ? 'primary' : ''}
            busy={busy}
            disabled={isOutdated}
            onClick={() => attempt(() => playStep(ladder, index))}
          >
            {saved ? 'Carry on' : 'Play'}
            <span class="sr-only">
              {' '}
              {saved && 'against '}
              {step.name}
            </span>
          </Button>
        )}
      </li>
    );
  }

  return (
    <>
      <p class="centred quiet">
        {climbed < steps.length
          ? `Computer players of ${variantName(variant)}, each cleverer than the last. Beat one to meet the next.`
          : 'You have beaten them all! Play any of them again.'}
      </p>
      <ProgressBar progress={climbed} target={steps.length} unit="beaten" />
      <Problem text={problem} />
      <ul class="rows">{steps.map(row)}</ul>
    </>
  );
}
