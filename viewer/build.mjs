/** Bundles the viewer into dist/viewer, with the licences of the packages that go into it. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const BUNDLED = ['preact', '@dagrejs/dagre', '@dagrejs/graphlib'];

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const licences = BUNDLED.map((name) => `${name}\n\n${readFileSync(here(`../node_modules/${name}/LICENSE`), 'utf8')}`);

await build({
  entryPoints: [here('main.tsx')],
  outdir: here('../dist/viewer'),
  bundle: true,
  minify: true,
  target: ['chrome123', 'firefox120', 'safari17.5'],
  legalComments: 'none',
  // A browser turns CRLF into LF before it checks the script's hash.
  footer: { js: `/*\n${licences.join('\n').replaceAll('\r', '')}*/` },
});
