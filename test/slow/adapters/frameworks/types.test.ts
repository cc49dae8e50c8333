import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("each SDK's own tools go in, and keep their types under strict", () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node';
  const tsc = [path('../../../../node_modules/typescript/bin/tsc'), ...flags.split(' '), path('typed-use.ts')];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});
