import { chromium } from 'playwright-core';

export const CHROMIUM = process.env.CORDON_CHROMIUM;

/** Every name fails to resolve, so neither a page nor the browser itself can leave loopback. */
export const launch = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-quic'],
  });
