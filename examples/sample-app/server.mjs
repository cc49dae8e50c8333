// node examples/sample-app/server.mjs [--port 8751] [--bug NAME]… [--rights live|fixed] [--model URL] [--list]
import { parseArgs } from 'node:util';
import { BUGS, startSampleApp } from '../../dist/sample/index.js';

const options = {
  port: { type: 'string', default: '8751' },
  bug: { type: 'string', multiple: true },
  rights: { type: 'string' },
  model: { type: 'string' },
  list: { type: 'boolean' },
};

try {
  const { port, bug, rights, model, list } = parseArgs({ options }).values;
  if (list) {
    for (const [name, sentence] of Object.entries(BUGS)) console.log(`${name.padEnd(27)}${sentence}`);
  } else {
    const { url } = await startSampleApp({ port: Number(port), bugs: bug, rights, modelUrl: model });
    console.log(`The sample app is listening on ${url}`);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
