import { useLayoutEffect, useState } from 'preact/hooks';
import { SampleBoard } from '../board/sample';
import { Problem, useAttempt } from '../forms/attempt';
import type { Mark, Shape } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { ownMark, requestAsUser, style, user } from '../net/session';
import { Button } from '../ui/button';
import { CardPage, Loading } from '../ui/page';
import { Canvas, type Pen } from './canvas';
import { dropDrafts, keepDrafts, unsavedDrafts } from './drafts';
import { Tools } from './tools';

const MOST_SHAPES = 32;

export default function MarkPage() {
  return user.value === undefined ? <Loading text={t('Loading your mark…')} /> : <MarkEditor />;
}

function MarkEditor() {
  const stored: Shape[] = ownMark.value?.shapes ?? [];
  /** Each state of the drawing that Undo can return to, and the present one last. */
  const [drafts, setDrafts] = useState(
    () => unsavedDrafts() ?? [[], ...stored.map((_, last) => stored.slice(0, last + 1))],
  );
  const [pen, setPen] = useState<Pen>({ kind: 'circle', colour: 'yellow', filled: false });
  const { attempt, busy, problem } = useAttempt();

  const shapes = drafts.at(-1) ?? [];
  const mark = shapes.length > 0 ? ({ shapes } as Mark) : null;
  const full = shapes.length >= MOST_SHAPES;
  const fingerprint = (some: Shape[]) => String(some.map((shape) => Object.entries(shape).sort()));
  const saved = fingerprint(shapes) === fingerprint(stored);
  useLayoutEffect(() => (saved ? dropDrafts() : keepDrafts(drafts)), [saved, drafts]);

  function news(): string {
    if (saved) return mark ? t('Saved! This is your mark now.') : t('Drag to draw a shape.');
    if (!mark) return t('Save to go back to a plain X and O.');
    const [count, most] = [shapes.length, MOST_SHAPES];
    return full
      ? t('{count} of {most, plural, one {# shape} other {# shapes}}: undo one to draw more. Not saved yet.', {
          count,
          most,
        })
      : t('{count} of {most, plural, one {# shape} other {# shapes}}. Not saved yet.', { count, most });
  }

  return (
    <CardPage title={t('Draw your mark')} look="wide">
      <div class="halves">
        <div class="stack">
          <Canvas shapes={shapes} pen={pen} onDraw={(shape) => full || setDrafts([...drafts, [...shapes, shape]])} />
          <div class="actions">
            <Button
              look="dimmable"
              busy={drafts.length < 2}
              onClick={() => drafts.length > 1 && setDrafts(drafts.slice(0, -1))}
              icon="undo"
            >
              {t('Undo')}
            </Button>
            <Button look="dimmable" busy={!mark} onClick={() => mark && setDrafts([...drafts, []])} icon="close">
              {tIn('verb: wipe a drawing', 'Clear')}
            </Button>
            <Button
              look="primary dimmable"
              busy={busy || saved}
              onClick={() => saved || attempt(() => requestAsUser('mark.set', { mark }))}
              icon="tick"
            >
              {t('Save')}
            </Button>
          </div>
          <small class="centred" aria-live="polite">
            {news()}
          </small>
          <Problem text={problem} />
        </div>
        <div class="stack">
          <Tools pen={pen} onChange={setPen} />
          <div class="mark-sample">
            <SampleBoard look={style.value} marks={{ x: mark, o: mark }} />
            <small>
              {t(
                'In a game it gets four arms when you are X, and a ring when you are O. With two players here, X wears it unless O has your name. Other players see it if they turn that on in their settings.',
              )}
            </small>
          </div>
        </div>
      </div>
    </CardPage>
  );
}
