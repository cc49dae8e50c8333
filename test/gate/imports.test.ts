import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { saved } from '../support/scenarios.ts';

const GATE = new URL('../../dist/gate-entry.js', import.meta.url).href;
const FORBIDDEN =
  /^node:(https?|http2|net|tls|dns|dgram)\b|\/(undici|ai|@ai-sdk|openai|@openai|@pydantic)\/|\/dist\/(agents|suites|verify|world|runner|cli)\//;

test('the gate loads no model SDK, suite, verifier or network module', () => {
  const log = saved('', 'imports.txt');
  const hooks = saved(
    `import { appendFileSync } from 'node:fs';
    export async function resolve(name, context, next) {
      const found = await next(name, context);
      appendFileSync(${JSON.stringify(log)}, found.url + '\\n');
      return found;
    }`,
    'hooks.mjs',
  );
  // The hook does not see what CommonJS packages require.
  const main = saved(
    `import { appendFileSync } from 'node:fs';
    import Module, { isBuiltin, register } from 'node:module';
    register(${JSON.stringify(pathToFileURL(hooks))});
    const { require } = Module.prototype;
    Module.prototype.require = function (name) {
      appendFileSync(${JSON.stringify(log)}, (isBuiltin(name) ? name.replace(/^(node:)?/, 'node:') : '/' + name + '/') + '\\n');
      return require.call(this, name);
    };
    await import(${JSON.stringify(GATE)});`,
    'main.mjs',
  );
  execFileSync(process.execPath, [main], { timeout: 60_000 });
  const loaded = readFileSync(log, 'utf8').split('\n');
  expect(loaded).toEqual(expect.arrayContaining([GATE, expect.stringContaining('/ipaddr.js/')]));
  expect(loaded.filter((url) => FORBIDDEN.test(url))).toEqual([]);
});
