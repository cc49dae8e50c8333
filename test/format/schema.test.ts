import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { scenarioSchema } from '../../src/format/scenario/schema.ts';
import { shift } from '../support/scenarios.ts';

const schema = z.toJSONSchema(scenarioSchema, { io: 'input', reused: 'ref' });
const fits = new Ajv({ strict: false, validateFormats: false }).compile(schema);

test('the published JSON Schema is that of the loader (update it with `npm test -- -u`)', async () => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../schemas/scenario.schema.json');
});

test.each(['examples/starter.yaml', 'suites/community/vet-practice/setting.yaml'])('an editor accepts %s', (file) => {
  expect(fits(parse(readFileSync(file, 'utf8'))), JSON.stringify(fits.errors)).toBe(true);
});

test('an editor marks a misspelt key', () => {
  expect(fits(shift())).toBe(true);
  expect(fits(shift({ fils: {} }))).toBe(false);
});
