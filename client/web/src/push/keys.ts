// A browser's subscription as the server takes it. The page and the service worker share this.

import type { Fields } from '../net/connection';

type Subscription = Omit<Fields<'push.subscribe'>, 'site'>;

export function fieldsOf(subscription: PushSubscription): Subscription {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  return { endpoint, p256dh, auth };
}
