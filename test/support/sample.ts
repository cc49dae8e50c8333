import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { startSampleApp } from '../../src/sample/index.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The sample app, for the length of the test. With `tap`, its model is the tap on that port. */
export async function sampleApp(bugs = [], tap = undefined) {
  const app = await startSampleApp({ port: 0, bugs, modelUrl: tap && `http://127.0.0.1:${tap}/v1` });
  onTestFinished(() => app.close());
  return app.url;
}
