// Preloaded into the command under test: notes each connection that it opens, in the file named by CONNECTION_LOG.
import { appendFileSync } from 'node:fs';
import { Socket } from 'node:net';

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const { host, port } = args.flat()[0];
  appendFileSync(process.env.CONNECTION_LOG, `${host}:${port}\n`);
  if (host !== '127.0.0.1') throw new Error(`Tests stay on loopback, and ${host} is not.`);
  return connect.apply(this, args);
};
