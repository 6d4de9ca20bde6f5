// Starts the installed Chrome or Chromium. Graphics are drawn in software, so no GPU is needed.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const SOFTWARE_GL_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

const GRAPHICS_FLAGS = {
  webgl2: SOFTWARE_GL_FLAGS,
  webgpu: [
    ...SOFTWARE_GL_FLAGS,
    '--enable-unsafe-webgpu',
    '--use-webgpu-adapter=swiftshader',
    // Screenshots of a WebGPU canvas come out blank unless the compositor uses Vulkan too.
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
  ],
  none: ['--disable-gpu', '--disable-webgl', '--disable-webgl2', '--disable-software-rasterizer'],
};

const CHROME_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * Launches a headless browser, which the caller closes.
 *
 * @param {object} [options]
 * @param {'webgl2' | 'webgpu' | 'none'} [options.graphics] The best graphics API that pages will find.
 * @param {number} [options.pixelRatio] The screen's own, as an emulated one does not reach a canvas's device pixels.
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchBrowser({ graphics = 'webgl2', pixelRatio = 1 } = {}) {
  if (!Object.hasOwn(GRAPHICS_FLAGS, graphics)) {
    throw new Error(`graphics must be one of ${Object.keys(GRAPHICS_FLAGS).join(', ')}, not ${graphics}`);
  }
  // Playwright adds --no-sandbox by itself.
  const args = [...QUIET_FLAGS, ...GRAPHICS_FLAGS[graphics], `--force-device-scale-factor=${pixelRatio}`];
  return chromium.launch({ executablePath: findChrome(), args });
}

/** `cargo xtask` sets CHROME; the search is for running one file by hand. */
function findChrome() {
  if (process.env.CHROME) return process.env.CHROME;
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = CHROME_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error('Neither Chrome nor Chromium is on PATH. Install one, or set CHROME to its path.');
  return found;
}
