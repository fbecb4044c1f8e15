import { useState } from 'preact/hooks';
import { recall, remember } from '../browser/storage';
import type { SignedIn } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { Button } from '../ui/button';
import { Link } from '../ui/link';

/** Tells a player whose password is temporary, or who has no recovery code. Only the latter can be dismissed. */
export default function Reminder({
  account: { user, temporary_password, has_classes, managed },
}: {
  account: SignedIn;
}) {
  const [dismissedBy, setDismissedBy] = useState(() => recall('needs-no-code'));

  function dismiss(): void {
    remember('needs-no-code', user.name);
    setDismissedBy(user.name);
  }

  if (temporary_password) {
    return (
      <p class="aside warning banner" role="status">
        <span>
          {has_classes ? t('Your password is a temporary one.') : t('An admin has reset your password.')}{' '}
          <Link to="account/password">{tIn('a password', 'Choose your own')}</Link>
        </span>
      </p>
    );
  }
  return dismissedBy === user.name || managed ? null : (
    <div class="aside banner" role="status">
      <p>
        {rich('You have no recovery code, in case you forget your password. <a>Get one</a>', {
          a: (inside) => <Link to="account/code">{inside}</Link>,
        })}
      </p>
      <Button aria-label={t('Dismiss')} onClick={dismiss} icon="close" />
    </div>
  );
}
