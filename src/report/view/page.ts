/** The viewer as one HTML page. Its policy lets nothing run but its own script, and lets it load nothing from elsewhere. */
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { escapeUTF8 } from 'entities';
import { printable } from '../text.ts';
import type { Site } from './documents.ts';

const BUILT = new URL('../../../dist/viewer/', import.meta.url);

/** With `served`, it fetches its documents from beside itself. Without, it holds them, packed, so that no text of theirs is ever parsed as HTML. */
export async function* pageOf(site: Site, served = false): AsyncIterable<string> {
  const [script = '', style = ''] = ['main.js', 'main.css'].map((name) => readFileSync(new URL(name, BUILT), 'utf8'));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash('sha256', script, 'base64')}'`,
    `style-src 'sha256-${hash('sha256', style, 'base64')}'`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...(served ? ["connect-src 'self'"] : []),
  ];
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${escapeUTF8(printable(site.title))} · Cordon</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. "cordon report --format md" needs none.</noscript>
<div id="app"${served ? ' data-served' : ''}></div>
`;
  for (const name of served ? [] : site.names()) {
    const packed = gzipSync(JSON.stringify(await site.load(name))).toString('base64');
    yield `<script type="application/gzip" id="document/${escapeUTF8(name)}">${packed}</script>\n`;
  }
  yield `<script>${script}</script>\n</body>\n</html>\n`;
}
