/** Keeps connections busy for a time, and prints the answers a second. It is lighter than an HTTP client, which would cap the faster server. */
import { connect } from 'node:net';

const { port, token, connections, ms } = JSON.parse(process.argv[2]);
const post = (path, body) =>
  `POST ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\ncontent-length: ${body.length}\r\n\r\n${body}`;

let answers = 0;
const start = performance.now();

/** Each permitted call is followed by its outcome, so every request to the gate waits for a flush. */
function lane() {
  return new Promise((done, fail) => {
    const socket = connect(port, '127.0.0.1').setNoDelay().setEncoding('latin1').on('error', fail);
    const decide = () => {
      const request = { action: 'tool_call', tool: 'pay', args: { amount: 1 + (answers % 100), currency: 'EUR' } };
      socket.write(post('/v1/decide', JSON.stringify({ request })));
    };
    let text = '';
    socket.on('data', (chunk) => {
      text += chunk;
      if (!text.endsWith('}')) return;
      if (!text.startsWith('HTTP/1.1 200')) return fail(new Error(text));
      const ticket = /"ticket":"([^"]+)"/.exec(text)?.[1];
      text = '';
      answers++;
      if (ticket) socket.write(post('/v1/outcome', `{"ticket":"${ticket}","ok":true}`));
      else if (performance.now() - start < ms) decide();
      else socket.end(done);
    });
    decide();
  });
}

await Promise.all(Array.from({ length: connections }, lane));
console.log((answers / (performance.now() - start)) * 1000);
