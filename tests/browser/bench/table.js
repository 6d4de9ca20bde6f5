// Lays the figures out as a Markdown table, which reads well in a terminal and pastes into the docs.
import { BROTLI_LIMIT_BYTES } from './size.js';

const HEADINGS = ['Job', 'Shakedown', 'Peer', 'Ratio', 'Target', 'Result'];

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const time = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const verdict = (met) => (met ? 'met' : 'missed');

export function formatTable(timings, size) {
  const rows = [
    HEADINGS,
    ...timings.map(timingRow),
    ['Download, raw', megabytes(size.rawBytes)],
    ['Download, brotli', megabytes(size.brotliBytes), '', '', megabytes(BROTLI_LIMIT_BYTES), verdict(size.fits)],
  ];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width) => '-'.repeat(width));
  const line = (row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [rows[0], rule, ...rows.slice(1)].map(line).join('\n');
}

function timingRow({ job: { label, peer }, oursMs, peerMs }) {
  if (!peer) return [label, time(oursMs)];
  const ratio = peerMs / oursMs;
  const result = verdict(ratio >= peer.targetRatio);
  return [label, time(oursMs), `${peer.name} ${time(peerMs)}`, `${figure(ratio)}×`, `${peer.targetRatio}×`, result];
}
