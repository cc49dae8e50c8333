import { readFileSync } from 'node:fs';
import { dirname, join, parse as parsePath, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { print, shellLine } from './output.ts';
import { writeOut } from './write-out.ts';

const STARTER = new URL('../../examples/starter.yaml', import.meta.url);
const SCHEMA = fileURLToPath(new URL('../../schemas/scenario.schema.json', import.meta.url));

/** `path` is the file to write, or a folder to write `scenario.yaml` in. */
export async function initCommand(path = '.'): Promise<number> {
  const file = /\.(ya?ml|json)$/i.test(path) ? path : join(path, 'scenario.yaml');
  const { name, ext } = parsePath(file);
  const id =
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 100) ?? 'scenario';
  const schema = relative(dirname(resolve(file)), SCHEMA);
  const yaml = readFileSync(STARTER, 'utf8').replace(/^id: .*$/m, `id: ${id}`);
  const text =
    ext.toLowerCase() === '.json'
      ? `${JSON.stringify({ $schema: schema, ...parse(yaml) }, null, 2)}\n`
      : `# yaml-language-server: $schema=${encodeURI(schema)}\n${yaml}`;
  await writeOut(file, [text], 'wx');
  const next = [
    ['check', file],
    ['run', file, '--agent', 'gullible', '--out', 'runs/mine'],
    ['show', 'runs/mine'],
  ];
  print(
    `Wrote ${file}. Edit it, or try it as it is:`,
    next.map((words) => `  ${shellLine('cordon', ...words)}`).join('\n'),
  );
  return 0;
}
