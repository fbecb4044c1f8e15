// Links that are meant for other devices.

import { useLayoutEffect, useState } from 'preact/hooks';
import { absolute, withQuery } from '../browser/address';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { apiAddress, fetchJson } from '../net/http';

const ONLY_THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const MAX_QR_BYTES = 200;

/**
 * What such links start with, once known.
 * The server may have an address that suits them better than the page's own.
 */
export function useSharedSite(): string {
  const [site, setSite] = useState('');
  useLayoutEffect(() => {
    fetchJson<{ address: string | null }>('address')
      .catch(() => ({ address: null }))
      .then(({ address }) => setSite(address ?? absolute('')));
  }, []);
  return site;
}

export const reachesOthers = (url: string): boolean => !ONLY_THIS_COMPUTER.test(new URL(url).hostname);

/** The code with its caption, or a warning if no other device could follow it. */
export function QrCode({ url, children }: { url: string; children?: string }) {
  if (!reachesOthers(url)) {
    return (
      <p class="aside warning" role="note">
        <b>{t('Only this computer can open this link.')}</b>{' '}
        {rich('To play with another device, join a network and start the server with {option}.', {
          // as is: a command's option
          option: <code dir="ltr">--lan</code>,
        })}
      </p>
    );
  }
  return url.length > MAX_QR_BYTES ? null : (
    <p class="centred">
      <img
        src={apiAddress(withQuery('qr.svg', { link: url }))}
        alt={t('The link as a QR code')}
        width="185"
        height="185"
      />
      {children && <small>{children}</small>}
    </p>
  );
}
