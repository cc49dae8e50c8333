/** The least that any recording proxy can do: it flushes each request to a file and passes it on, and parses nothing. */
import { spawn } from 'node:child_process';
import { fdatasyncSync, openSync, writeSync } from 'node:fs';

const [file, ...server] = process.argv.slice(2);
const descriptor = openSync(file, 'a');
const child = spawn(process.execPath, server, { stdio: ['pipe', 'pipe', 'ignore'] });

process.stdin.on('data', (bytes) => {
  writeSync(descriptor, bytes);
  fdatasyncSync(descriptor);
  child.stdin.write(bytes);
});
process.stdin.on('end', () => child.stdin.end());
child.stdout.pipe(process.stdout);
