// Certificates for tests.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from './server.js';

/** The files of a self-signed pair, and the options by which a client trusts it. */
export function pair(names = 'IP:127.0.0.1', protection = ['-nodes']) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchDir(), name));
  const request = `req -x509 -subj /CN=Server -addext subjectAltName=${names} -newkey ec -pkeyopt group:P-256`;
  execFileSync('openssl', [...request.split(' '), ...protection, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { cert, key, trust: { ca: readFileSync(cert) } };
}
