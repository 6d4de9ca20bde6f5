// Fails if the site is too large a download. Part of `cargo xtask test`, so it must not need the peers.
import { siteFolder } from '../support/site.js';
import { BROTLI_LIMIT_BYTES, weighSite } from './size.js';

const bytes = (count) => `${count.toLocaleString('en')} bytes`;

const { rawBytes, brotliBytes, fits } = await weighSite(siteFolder);
console.log(`${bytes(rawBytes)} raw, ${bytes(brotliBytes)} as brotli; the limit is ${bytes(BROTLI_LIMIT_BYTES)}.`);
if (!fits) {
  console.error(`The site is ${bytes(brotliBytes - BROTLI_LIMIT_BYTES)} over the limit.`);
  process.exitCode = 1;
}
