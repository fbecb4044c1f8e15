import { useLayoutEffect } from 'preact/hooks';
import { guardLeaving } from '../address';
import { askFirst, dropQuestion } from '../ui/question';

/** While `playing`, asks before the page is left. `againstTheClock` is for a game that will not wait. */
export function useAskBeforeLeaving(playing: boolean, againstTheClock: boolean): void {
  useLayoutEffect(() => {
    if (!playing) return undefined;
    const text = againstTheClock
      ? 'Your clock keeps running, so you could lose on time.'
      : 'You can come back to it from the home page.';
    const stopGuarding = guardLeaving(() => askFirst({ title: 'Leave this game?', text, yes: 'Leave', no: 'Stay' }));
    const holdTab = (event: Event) => event.preventDefault();
    if (againstTheClock) addEventListener('beforeunload', holdTab);
    return () => {
      stopGuarding();
      removeEventListener('beforeunload', holdTab);
      // Any open question was about a game that is now over.
      dropQuestion();
    };
  }, [playing, againstTheClock]);
}
