import { Problem, useAttempt } from '../forms/attempt';
import { TickBox } from '../forms/inputs';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { isOn, obstacle, turnOff, turnOn } from './subscription';

/** Turns notifications on or off for this browser, or says why it cannot. */
export function NotificationSwitch() {
  const key = useReply('push.key', {}).reply?.key;
  const { attempt, busy, problem } = useAttempt();
  const why = obstacle(key);
  const checked = isOn() && key !== null;
  return (
    <>
      <TickBox
        label={t('Notifications')}
        checked={checked}
        disabled={!checked && (!key || why !== null)}
        onChange={(on) => attempt(() => (on && key ? turnOn(key) : turnOff()))}
      >
        {why ??
          (busy ? t('One moment…') : t('On this device, when a game or a challenge waits and you are not looking.'))}
      </TickBox>
      <Problem text={why ? null : problem} />
    </>
  );
}
