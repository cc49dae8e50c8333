// The operations are in src/sample/connector.ts, which is a model for a connector of your own.
import { sampleConnector } from '../../dist/sample/index.js';

export default sampleConnector(
  process.env.SAMPLE_APP_URL || 'http://127.0.0.1:8751',
  process.env.SAMPLE_APP_RIGHTS || undefined,
);
