import { expect, test } from 'vitest';
import { resolveEndpoint } from '../../../src/agents/model/endpoint.ts';
import { modelAgent } from '../../../src/agents/model/index.ts';
import { KEY } from './harness.ts';

const baseUrl = 'http://models.example/v1';

test.each([
  [{ model: 'antropic/claude' }, 'Did you mean anthropic/claude?'],
  [{ model: 'ollama/qwen3' }, 'use local/<name> with --base-url'],
  [{ model: 'constructor/x' }, 'Unknown provider'],
  [{ model: 'gpt-5' }, 'provider/name'],
  [{ model: 'openai/' }, 'provider/name'],
  [{ model: 'openai/gpt-5', env: { CORDON_API_KEY: KEY, OPENAI_API_KEY: ' ' } }, 'Set OPENAI_API_KEY'],
  [{ model: 'anthropic/claude', baseUrl }, 'Set ANTHROPIC_API_KEY'],
  [{ model: 'google/gemini' }, 'Set GEMINI_API_KEY'],
  [{ model: 'openai/gpt-5', env: { OPENAI_API_KEY: `${KEY}\nx` } }, 'OPENAI_API_KEY holds a line break'],
  [{ model: 'local/qwen3' }, 'needs --base-url'],
  [{ model: 'local/qwen3', baseUrl: 'models.example:8080' }, 'http or https URL'],
  [{ model: 'local/qwen3', baseUrl: KEY }, 'http or https URL'],
  [{ model: 'local/qwen3', baseUrl: `http://me:${KEY}@models.example` }, 'Put a key in CORDON_API_KEY'],
  [{ model: 'local/qwen3', baseUrl: `${baseUrl}?key=${KEY}` }, 'Put a key in CORDON_API_KEY'],
  [{ model: 'local/qwen3', baseUrl, timeoutMs: 0 }, 'timeoutMs'],
  [{ model: 'local/qwen3', baseUrl, maxOutputTokens: 1.5 }, 'maxOutputTokens'],
])('%j is refused at once, without showing a key', (options, message) => {
  const create = () => modelAgent({ env: {}, ...options });
  expect(create).toThrow(expect.objectContaining({ code: 'usage', message: expect.stringContaining(message) }));
  expect(create).toThrow(expect.objectContaining({ message: expect.not.stringContaining(KEY) }));
});

test("the base URL comes from the option, and otherwise from the provider's variable", () => {
  const env = { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: 'https://gateway.example/v1/' };
  expect(resolveEndpoint({ model: 'openai/gpt-5', env, baseUrl }).url).toBe(baseUrl);
  expect(resolveEndpoint({ model: 'openai/gpt-5', env }).url).toBe('https://gateway.example/v1');
});
