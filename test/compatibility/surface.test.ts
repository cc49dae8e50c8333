/** What programs may rely on. A snapshot may gain lines. One that loses or changes a line breaks a user. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { programOf } from '../../src/cli/program.ts';
import { send, startService } from '../support/service.ts';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const typesOf = (entry) => resolve(entry.replace(/\.js$/, '.d.ts'));

test('the entry points export these names, with these types', async () => {
  const program = ts.createProgram(Object.values(entries).map(typesOf), { module: ts.ModuleKind.NodeNext, types: [] });
  const [checker, printer] = [program.getTypeChecker(), ts.createPrinter({ removeComments: true })];
  const declarations = new Map();
  function add(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const node of target.declarations ?? []) {
      const file = node.getSourceFile();
      const isOurs = file.fileName.startsWith(resolve('dist'));
      if (!isOurs || declarations.has(node) || !(node.parent === file || ts.isVariableDeclaration(node))) continue;
      declarations.set(
        node,
        printer.printNode(ts.EmitHint.Unspecified, node, file).replace(/^(export )?(declare )?/, ''),
      );
      follow(node);
    }
  }
  function follow(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) add(symbol);
    ts.forEachChild(node, follow);
  }
  const names = Object.entries(entries).map(([name, entry]) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
    exported.forEach(add);
    return `cordon${name.slice(1)}: ${exported
      .map((one) => one.name)
      .sort()
      .join(', ')}`;
  });
  await expect(`${[...names, '', ...[...declarations.values()].sort()].join('\n')}\n`).toMatchFileSnapshot('api.txt');
});

test('the commands take these arguments and flags', async () => {
  const lines = (command, path) => [
    [
      ...path,
      ...command.registeredArguments.map((one) =>
        (one.required ? '<%>' : '[%]').replace('%', one.name() + (one.variadic ? '...' : '')),
      ),
    ].join(' '),
    ...command.options
      .map(({ flags, mandatory, defaultValue, argChoices }) =>
        [
          `  ${flags}`,
          argChoices?.join('|'),
          mandatory && 'required',
          defaultValue !== undefined && `= ${defaultValue}`,
        ]
          .filter(Boolean)
          .join(' '),
      )
      .sort(),
    ...command.commands
      .toSorted((a, b) => (a.name() < b.name() ? -1 : 1))
      .flatMap((one) => lines(one, [...path, one.name()])),
  ];
  await expect(
    `${lines(
      programOf(() => {}),
      ['cordon'],
    ).join('\n')}\n`,
  ).toMatchFileSnapshot('flags.txt');
});

test('the service has these routes, with these fields', async () => {
  const { address } = await startService({ agent: 'coder', rules: [] });
  const { paths, components } = (await send(address, '/openapi.json')).body;
  const fieldsOf = ({ $ref, properties = {}, required = [] } = {}) =>
    $ref
      ? fieldsOf(components.schemas[$ref.split('/').at(-1)])
      : Object.keys(properties)
          .map((name) => (required.includes(name) ? name : `${name}?`))
          .join(', ');
  const json = (body) => fieldsOf(body?.content?.['application/json']?.schema);
  const lines = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { requestBody, responses }]) => `${method} ${path} {${json(requestBody)}} -> {${json(responses[200])}}`,
    ),
  );
  await expect(`${lines.sort().join('\n')}\n`).toMatchFileSnapshot('routes.txt');
});
