import { useEffect } from 'preact/hooks';
import { VariantPicture } from '../games/picture';
import { findVariant, puzzleVariant, variantName } from '../games/variants';
import { t, translated } from '../language/messages';
import { request } from '../net/connection';
import { inEachSession } from '../net/follow';
import { user } from '../net/session';
import { Icon } from '../ui/icon';
import { Link, PrimaryLink } from '../ui/link';
import { CardPage, type PageProps } from '../ui/page';
import { LessonView } from './lesson';
import { LESSONS, stepCalled } from './lessons';
import { PuzzleLesson } from './puzzle-lesson';

let stopReporting = () => {};

/** Reading makes no account. A visitor is credited once they have one, whichever page they are on by then. */
function reportReading(): void {
  stopReporting();
  stopReporting = inEachSession(
    async () => {
      if (!user.peek()) return;
      await request('activity.report', { what: 'open_guide' });
      stopReporting();
    },
    () => {},
  );
}

export default function GuidePage({ param: lesson }: PageProps) {
  useEffect(reportReading, []);
  const chosen = findVariant(lesson);
  const steps = LESSONS.get(lesson)?.steps.map(stepCalled);
  if (chosen?.board.kind === 'missile') return <PuzzleLesson name={chosen.title} />;
  if (chosen && steps) return <LessonView variant={chosen} steps={steps} />;
  const contents = [
    ...[...LESSONS].map(([name, { about }]) => [name, translated(about)] as const),
    [puzzleVariant(), t('Get the sphere past the missiles, on your own.')] as const,
  ].filter(([name]) => findVariant(name));
  return (
    <CardPage title={t('How to play')}>
      <p class="centred quiet">{t('Pick a game, and learn it by playing a few moves.')}</p>
      <ul class="rows">
        {contents.map(([variant, about]) => (
          <li key={variant}>
            <Link to={`guide/${variant}`} class="row">
              <VariantPicture variant={variant} />
              <span class="row-text">
                <b>{variantName(variant)}</b> <small>{about}</small>
              </span>
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
      <PrimaryLink to="ladder" icon="ladder">
        {t('Ready? Climb the ladder')}
      </PrimaryLink>
    </CardPage>
  );
}
