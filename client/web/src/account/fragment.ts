import { useLayoutEffect, useState } from 'preact/hooks';
import { address, decoded, readdress } from '../browser/address';
import { recall, remember } from '../browser/storage';

/** The code after a link's `#`. It leaves the address bar, where others could read it, and stays with this tab. */
export function useCodeInLink(key: 'setup-code' | 'invitation-code'): string {
  const read = () => decoded(location.hash.slice(1)) || recall(key) || '';
  const [code, setCode] = useState(read);
  useLayoutEffect(() => {
    function take(): void {
      if (!location.hash) return;
      remember(key, read());
      setCode(read());
      readdress(address.peek().path + location.search);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return code;
}
