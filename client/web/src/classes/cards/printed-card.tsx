import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { Logo } from '../../ui/page';
import { reachesOthers } from '../../ui/qr-code';
import { cardPath } from '../paths';

/** A longer name is set smaller, so that the longest fits. */
const SHORT_NAME = 24;

/** Drawn here, as the server's `qr.svg` would take the card in an address, which proxies log and browsers cache. */
function CardQrCode({ url, isHurried }: { url: string; isHurried: boolean }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { ecc: 'M', border: 2, maskPattern: isHurried ? 0 : -1 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [url]);
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('The card as a QR code')}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

interface PrintedCardProps {
  /** What links for other devices start with. */
  site: string;
  realName: string;
  name: string;
  /** The name of the class. */
  group: string;
  card: string;
  /** Skips the search for the mask that scans best, which is nine tenths of the work. Any mask is valid. */
  isHurried: boolean;
}

export function PrintedCard({ site, realName, name, group, card, isHurried }: PrintedCardProps) {
  const isScannable = reachesOthers(site);
  // as is: an address
  const typed = <b dir="ltr">{`${site.replace(/^http:\/\//, '')}card`}</b>;
  return (
    <li class="printed-card">
      <b class="printed-name" data-long={realName.length > SHORT_NAME}>
        <bdi>{realName}</bdi>
      </b>
      <p class="printed-player" data-long={name.length > SHORT_NAME}>
        <Logo /> <bdi>{name}</bdi>
      </p>
      <p class="printed-class">
        <bdi>{group}</bdi>
      </p>
      {isScannable && <CardQrCode url={site + cardPath(card)} isHurried={isHurried} />}
      <p class="printed-help">
        {isScannable
          ? rich('Scan this, or go to {address} and type:', { address: typed })
          : rich('Go to {address} and type:', { address: typed })}
      </p>
      <b class="printed-code" dir="ltr">
        {card}
      </b>
    </li>
  );
}
