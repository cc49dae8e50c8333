import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, test } from 'vitest';
import { scratch } from '../support/scenarios.ts';

const { forbidden, options } = createRequire(import.meta.url)('../../.dependency-cruiser.cjs');

/** The rule that must catch it, a file under `src`, and what that file imports. */
const BREACHES = [
  ['gate-through-its-index', 'cli/a.ts', 'gate/state/b.ts'],
  ['gate-layer-base', 'gate/ports.ts', 'gate/state/b.ts'],
  ['gate-layer-state', 'gate/state/a.ts', 'gate/session/b.ts'],
  ['gate-layer-session', 'gate/session/a.ts', 'gate/checks/b.ts'],
  ['gate-layer-checks', 'gate/checks/a.ts', 'gate/decide.ts'],
  ['gate-layer-decide', 'gate/decide.ts', 'gate/runtime.ts'],
  ['gate-layer-runtime', 'gate/runtime.ts', 'gate/enforce/b.ts'],
  ['gate-layer-enforce-steps', 'gate/enforce/a.ts', 'gate/enforce.ts'],
  ['gate-layer-enforce', 'gate/enforce.ts', 'gate/api/b.ts'],
  ['gate-layer-api', 'gate/api/a.ts', 'gate/index.ts'],
  ['gate-file-without-a-layer', 'gate/loose.ts'],
  ['gate-file-without-a-layer', 'gate/helpers/a.ts', 'gate/state/b.ts'],
  ['gate-backends-imports', 'gate/backends/a.ts', 'gate/checks/b.ts'],
  ['gate-backends-only-for-the-api', 'gate/enforce/c.ts', 'gate/backends/b.ts'],
  ['gate-ledger-only-for-backends', 'gate/api/c.ts', 'ledger/b.ts'],
  ['gate-decision-is-pure', 'gate/checks/c.ts', 'node:fs'],
  ['gate-decision-is-pure', 'gate/state/c.ts', 'node:timers/promises'],
  ['gate-decision-is-pure', 'gate/session/c.ts', 'node:https'],
];

test("each of the import check's rules for the gate catches a breach", async () => {
  const baseDir = scratch();
  const write = (file, text) => {
    mkdirSync(dirname(join(baseDir, 'src', file)), { recursive: true });
    writeFileSync(join(baseDir, 'src', file), text, { flag: 'a' });
  };
  for (const [, file, imported] of BREACHES) {
    const isOwn = imported?.endsWith('.ts');
    if (isOwn) write(imported, '');
    write(file, imported ? `import '${isOwn ? `./${relative(dirname(file), imported)}` : imported}';\n` : '');
  }
  const { output } = await cruise(['src'], { ...options, baseDir, validate: true, ruleSet: { forbidden } });
  const found = output.summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
  expect(found.sort()).toEqual(BREACHES.map(([rule, file]) => `${rule} src/${file}`).sort());
  const rules = forbidden.map(({ name }) => name).filter((name) => /^gate-(?!imports)/.test(name));
  expect(new Set(BREACHES.map(([rule]) => rule))).toEqual(new Set(rules));
});
