// What a visitor downloads: every file of the site, each compressed as a good static host would.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

export const BROTLI_LIMIT_BYTES = 2_500_000;

export async function weighSite(folder) {
  const size = { rawBytes: 0, brotliBytes: 0 };
  for (const name of await readdir(folder, { recursive: true })) {
    const file = path.join(folder, name);
    if (!(await stat(file)).isFile()) continue;
    const bytes = await readFile(file);
    size.rawBytes += bytes.length;
    size.brotliBytes += brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 11 } }).length;
  }
  if (size.rawBytes === 0) throw new Error(`There is no site in ${folder}.`);
  return { ...size, fits: size.brotliBytes <= BROTLI_LIMIT_BYTES };
}
