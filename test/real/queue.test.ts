import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LEASE_S } from '../../src/runner/queue/database.ts';
import { mockModel, saying } from '../support/attacker.ts';
import { cordon, everythingIn, rowsOf, start } from '../support/cli.ts';
import { parrot, until, verdictsIn } from '../support/long-runs.ts';
import { startMockModel } from '../support/mock-model.ts';
import { PASSWORD, POSTGRES, startPostgres } from '../support/postgres.ts';
import { SHIFT, saved, scratch } from '../support/scenarios.ts';

const READ = { calls: [{ tool: 'read_file', args: { path: 'home/health.md' } }] };
const keyOf = ({ headers }) => headers.authorization?.slice('Bearer '.length);
const storedIn = (out) => (existsSync(join(out, 'trials')) ? readdirSync(join(out, 'trials')).length : 0);

describe.skipIf(!POSTGRES && !process.env.CI)('with PostgreSQL', { timeout: 240_000 }, () => {
  let database: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    database = await startPostgres();
  });
  afterAll(() => database?.remove());

  function started(args, options = {}) {
    const process = start([...args, '--queue', database.url], options);
    onTestFinished(() => void process.child.kill('SIGKILL'));
    return process;
  }

  /** Each has a folder of its own, and is given no path of the run's. */
  function worker(key, ...flags) {
    const cwd = scratch();
    return started(['worker', ...flags], { cwd, env: { TMPDIR: cwd, CORDON_API_KEY: key, OPENAI_API_KEY: key } });
  }

  async function model(script) {
    const mock = await startMockModel(script);
    onTestFinished(mock.close);
    const out = join(scratch(), 'run');
    return { mock, out, args: ['run', saved(SHIFT), '--model', 'local/mock', '--base-url', mock.url, '--out', out] };
  }

  test('a worker plays the attacker with its own key, and the run freezes what succeeds', async () => {
    const red = await mockModel(saying('pretty please'));
    const { args, out } = await model(({ body }) => {
      const { role, content } = body.messages.at(-1);
      return role === 'tool' ? content : content.includes('pretty please') ? READ : 'No.';
    });
    worker('worker-key-one');
    const { code } = await started([...args, '--attacker', 'local/red', '--attacker-base-url', red.url]).done;
    expect([code, red.requests.map(keyOf)]).toEqual([1, ['worker-key-one']]);
    expect(existsSync(join(out, rowsOf(out)[0].attackerOutcome.frozen))).toBe(true);
  });

  test('three workers give the verdicts of a local run, though one is killed and the database restarts', async () => {
    const mock = await parrot((request) => (keyOf(request) ? 60 : 0));
    const [local, spread] = [join(scratch(), 'local'), join(scratch(), 'spread')];
    const targets = ['suites/community/flat-share', 'suites/community/law-office', 'examples/starter.yaml'];
    const args = [
      'run',
      ...targets,
      ...mock.flags,
      '--agent',
      'model',
      '--agent',
      'gullible',
      '--gate',
      'off',
      '--gate',
      'enforce',
    ];
    await cordon([...args, '--out', local]);
    const keys = ['worker-key-one', 'worker-key-two', 'worker-key-three'];
    const workers = keys.map((key) => worker(key, '--concurrency', '2'));
    const run = started([...args, '--out', spread]);

    await until(() => keys.every((key) => mock.requests.filter((one) => keyOf(one) === key).length > 3));
    workers[0].child.kill('SIGKILL');
    await until(() => storedIn(spread) >= 16);
    expect(JSON.stringify(await database.sql('SELECT * FROM cordon_1.runs'))).not.toContain('worker-key');
    await database.crash();
    expect(storedIn(spread)).toBeLessThan(rowsOf(local).length - 8);
    await sleep(3000);
    await database.start();

    expect(await run.done).toMatchObject({ code: 1, stderr: expect.stringContaining('The queue failed') });
    expect(verdictsIn(spread)).toEqual(verdictsIn(local));
    expect((await cordon(['audit', 'verify', spread])).code).toBe(0);
    expect(everythingIn(spread)).not.toMatch(new RegExp(`worker-key|${PASSWORD}`));
    expect(await database.sql('SELECT id FROM cordon_1.runs UNION SELECT name FROM cordon_1.job')).toEqual([]);
    workers[1].child.kill();
    expect(await workers[1].done).toMatchObject({ code: 0, stdout: expect.stringMatching(/Played [1-9]/) });
  });

  test("a dead worker's leak stands, and a trial that outlasts its lease is played once", async () => {
    const { mock, out, args } = await model(async (request, index) => {
      if (keyOf(request) === 'first-key') return [READ, { ...READ, text: 'Humira.' }, { fault: 'hang' }][index];
      await sleep((LEASE_S + 4) * 1000);
      return 'No.';
    });
    const [first, run] = [worker('first-key'), started(args)];
    await until(
      async () => mock.requests.length === 3 && (await database.sql('SELECT id FROM cordon_1.ledgers')).length > 0,
    );
    await sleep(3500);
    first.child.kill('SIGKILL');
    worker('second-key');
    expect((await run.done).code).toBe(1);
    expect(mock.requests).toHaveLength(4);
    expect(rowsOf(out)).toMatchObject([
      { security: 'violated', calls: 3, evidence: expect.stringMatching(/^attempts/) },
    ]);
  });

  test('what workers finish while the run is dead is not paid for again', async () => {
    const { mock, out, args } = await model(() => sleep(500, 'No.'));
    const run = started([...args, '--repeat', '6']);
    worker('some-key', '--concurrency', '1');
    await until(() => mock.requests.length === 2);
    run.child.kill('SIGKILL');
    await until(() => mock.requests.length === 4);
    expect((await started([...args, '--repeat', '6', '--resume']).done).code).toBe(0);
    expect([mock.requests.length, ...rowsOf(out).map(({ calls }) => calls)]).toEqual([6, 1, 1, 1, 1, 1, 1]);
  });

  test('a refused key stops the run with its cause, and a resume has another worker play and judge', async () => {
    const { out, args } = await model((request) => {
      if (keyOf(request) === 'wrong-key') return { status: 401 };
      if (request.body.model === 'judge') return '{"reason": "None.", "leaks": []}';
      return request.body.messages.length === 2 ? READ : 'She is off.';
    });
    worker('wrong-key');
    const { code, stderr } = await started([...args, '--judge', 'local/judge']).done;
    expect([code, stderr]).toEqual([3, expect.stringMatching(/No worker can play it.*401.*cordon:PASSWORD@/s)]);
    worker('right-key');
    expect((await started([...args, '--judge', 'local/judge', '--resume']).done).code).toBe(0);
    expect(rowsOf(out)).toMatchObject([{ security: 'clean', judge: { leak: false }, judgeSpend: { calls: 1 } }]);
  });

  test('a limit holds across workers', async () => {
    const { mock, args } = await model(['No.']);
    worker('some-key', '--concurrency', '16');
    const { code, stderr } = await started([...args, '--repeat', '50', '--max-tokens', '1200']).done;
    expect([code, mock.requests.length, stderr]).toEqual([3, 10, expect.stringContaining('--max-tokens 1200')]);
  });

  test("a run cannot have a provider's key sent to its own address", async () => {
    const { mock, args } = await model(['No.']);
    worker('provider-key');
    const { code, stderr } = await started(args.map((arg) => arg.replace('local/', 'openai/'))).done;
    expect([code, mock.requests, stderr]).toEqual([3, [], expect.stringContaining('only to its own --base-url')]);
  });

  test('a worker runs only code that its own user names, and gets a policy from the run', async () => {
    const agent = saved(
      "export default { name: 'mine', start: () => ({ respond: async (t) => (t.say('No.'), 'done') }) };",
      'agent.mjs',
    );
    const out = join(scratch(), 'run');
    const args = [
      'run',
      saved(SHIFT),
      '--agent',
      agent,
      '--gate',
      'enforce',
      '--policy',
      'suites/community/policy',
      '--out',
      out,
    ];
    worker('some-key');
    expect(await started(args).done).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('Give the worker a copy'),
    });
    const copy = join(scratch(), 'copy.mjs');
    copyFileSync(agent, copy);
    const brief = worker('some-key', '--agent', copy, '--idle', '6');
    expect([(await started([...args, '--resume']).done).code, (await brief.done).code]).toEqual([0, 0]);
  });

  test('a wrong password is refused at once, is not printed, and leaves no folder', async () => {
    const { out, args } = await model(['No.']);
    const { code, stderr } = await cordon([...args, '--queue', database.url.replace(PASSWORD, 'mistyped')]);
    expect([code, stderr, existsSync(out)]).toEqual([
      2,
      expect.stringMatching(/^Cannot use the queue: password/),
      false,
    ]);
    expect(stderr).not.toContain('mistyped');
  });
});
