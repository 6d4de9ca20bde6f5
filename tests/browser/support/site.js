// A static host for the built site, as plain as the ones it will be published on.
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds the site under test. */
export const siteFolder = process.env.SHAKEDOWN_SITE || fileURLToPath(new URL('../../../dist', import.meta.url));

const MIME_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * Serves a folder on a free loopback port. `url` ends in a slash.
 *
 * @param {object} [options]
 * @param {string} [options.folder]
 * @param {string} [options.subPath] Not the root by default, so that an absolute URL in the site fails.
 * @param {boolean} [options.isolated] Cross-origin isolation, which gives `performance.now()` finer steps.
 * @returns {Promise<{url: string, close: () => Promise<void>}>}
 */
export async function serveSite({ folder = siteFolder, subPath = '/tools/shakedown/', isolated = false } = {}) {
  const root = path.resolve(folder);
  const prefix = path.posix.join('/', subPath, '/');
  await stat(root).catch((cause) => {
    throw new Error(`There is no site at ${root}. Run \`cargo xtask build\`, or set SHAKEDOWN_SITE.`, { cause });
  });

  const server = createServer(async (request, response) => {
    const file = fileFor(request.url, prefix, root);
    const body = file && (await readFile(file).catch(() => null));
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    const type = MIME_TYPES[path.extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, ...(isolated && ISOLATION_HEADERS) }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** The file that a request names, or null if it is malformed or points outside the site. */
function fileFor(requestUrl, prefix, root) {
  let pathname;
  try {
    pathname = decodeURIComponent(new URL(requestUrl, 'http://127.0.0.1').pathname);
  } catch {
    return null;
  }
  if (!pathname.startsWith(prefix)) return null;
  const file = path.join(root, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : '');
  return file.startsWith(root + path.sep) ? file : null;
}
