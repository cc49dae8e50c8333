/** Runs the built command again for each message, so that its modules load only once. See reused-process.ts. */
const [main, endMark] = process.argv.slice(2);
const emitters = [process, process.stdout, process.stderr];
let runs = 0;

const listeners = () =>
  emitters.flatMap((emitter) =>
    emitter.eventNames().flatMap((event) => emitter.listeners(event).map((listener) => ({ emitter, event, listener }))),
  );

process.on('disconnect', () => process.exit());

process.on('message', ({ args, env, cwd }) => {
  const before = new Set(listeners().map(({ listener }) => listener));
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, process.argv[1], ...args];

  // The command ends when a process would, so one that leaves a timer or a socket open still hangs its test.
  process.channel.unref();
  process.once('beforeExit', () => {
    process.channel.ref();
    for (const { emitter, event, listener } of listeners()) if (!before.has(listener)) emitter.off(event, listener);
    process.stdout.write(endMark);
    process.stderr.write(endMark);
    process.send(process.exitCode);
  });
  // Node exits with 13 if a top-level await never settles. A command that finishes sets its own code.
  process.exitCode = 13;
  import(`${main}?run=${runs++}`);
});
