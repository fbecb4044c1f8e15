import { useState } from 'preact/hooks';
import { recall, remember } from '../browser/storage';
import type { SignedIn } from '../generated/protocol';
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
          {has_classes ? 'Your password is a temporary one.' : 'An admin has reset your password.'}{' '}
          <Link to="account/password">Choose your own</Link>
        </span>
      </p>
    );
  }
  return dismissedBy === user.name || managed ? null : (
    <div class="aside banner" role="status">
      <p>
        You have no recovery code, in case you forget your password. <Link to="account/code">Get one</Link>
      </p>
      <Button aria-label="Dismiss" onClick={dismiss} icon="close" />
    </div>
  );
}
