/** A process with a gate. Its argument is a job, as JSON, and it prints a line for each thing that it has done. */
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';

const { job, options, who, fault, together, ...given } = JSON.parse(process.argv[2]);
const say = (line) => fs.writeSync(1, `${line}\n`);
const die = () => process.kill(process.pid, 'SIGKILL');
const real = { ...fs };

/** Replacements for functions of `fs`, which reach moments that a kill from outside would rarely hit. */
const FAULTS = {
  killAfterRename: {
    renameSync(from, to) {
      real.renameSync(from, to);
      die();
    },
  },
  killInWrite: {
    appendFileSync(descriptor, bytes) {
      if (!bytes.includes('"name":"last"')) return real.appendFileSync(descriptor, bytes);
      real.appendFileSync(descriptor, bytes.subarray(0, -20));
      die();
    },
  },
  tellFlushes: {
    fdatasync(descriptor, done) {
      real.fdatasync(descriptor, (error) => {
        say('flushed');
        done(error);
      });
    },
    fdatasyncSync(descriptor) {
      real.fdatasyncSync(descriptor);
      say('flushed');
    },
  },
};
Object.assign(fs, FAULTS[fault]);
syncBuiltinESMExports();

const JOBS = {
  /** Each lane prints a name once its decision is acknowledged. With no count it goes on until it is killed. */
  async append({ count = Infinity, lanes = 1, prefix }, session) {
    let next = 0;
    const lane = async () => {
      while (next < count) {
        const tool = `${prefix}-${next++}`;
        await session.run({ action: 'tool_call', tool }, () => say(tool));
      }
    };
    await Promise.all(Array.from({ length: lanes }, lane));
  },
  async run({ requests }, session) {
    for (const request of requests)
      await session
        .run(request, () => say('effect'))
        .then(
          () => say('done'),
          ({ code, message }) => say(`${code}: ${message}`),
        );
  },
  async increment({ path, count }, session) {
    for (let done = 0; done < count; done++)
      await session.run({ action: 'file_write', path }, async () => {
        const value = Number(fs.readFileSync(path, 'utf8'));
        await sleep(2);
        fs.writeFileSync(path, String(value + 1));
      });
  },
  hold: ({ path }, session) =>
    session.run({ action: 'file_write', path }, () => {
      say('held');
      return sleep(60_000);
    }),
  /** Each turn labels a message, has the agent reply, and removes a person. It prints the turn once all three are acknowledged. */
  async chat({ prefix }) {
    for (let turn = 0; ; turn++) {
      const [space, person] = [`${prefix}-${turn}`, `leaver-${turn}`];
      try {
        await gate.tell({ kind: 'space', space, members: ['ada', person] });
        await gate.label({ id: `${space}/ask`, space, author: 'ada' });
        const session = gate.session({ space });
        await session.admit([{ id: `${space}/ask`, text: 'Hello?' }]);
        await session.write({ id: `${space}/reply` });
        await gate.tell({ kind: 'remove', space, person });
      } catch ({ code }) {
        return say(code);
      }
      say(space);
    }
  },
};

const gate = options && (await import('../../../dist/gate/index.js')).createGate(options);
if (together) {
  say('ready');
  await once(process.stdin.resume(), 'end');
}
await JOBS[job](given, gate?.session(who));
await gate?.close().catch(({ code }) => say(`close: ${code}`));
