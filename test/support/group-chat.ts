import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Starts the group-chat example for one test, and resolves to its URL. */
export async function groupChat(modelPort: number, ...flags: string[]): Promise<string> {
  const args = ['examples/group-chat.mjs', '--model-url', `http://127.0.0.1:${modelPort}/v1`, '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const [url] = /http:\S+/.exec(String(line)) ?? [];
  if (!url) throw new Error('The example did not start.');
  return url;
}
