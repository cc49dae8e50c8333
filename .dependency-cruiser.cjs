const parts = ['format', 'ledger', 'gate', 'world', 'agents', 'verify', 'suites', 'report', 'adapters'];

/** What each folder of `src` may import, besides itself. */
const mayImport = {
  format: [],
  ledger: ['format'],
  gate: ['format', 'ledger'],
  world: ['format', 'ledger'],
  agents: ['format'],
  verify: ['format', 'ledger'],
  suites: ['format', 'world'],
  report: ['format', 'ledger'],
  adapters: ['format', 'ledger', 'gate'],
  sample: ['format'],
  runner: parts,
  cli: [...parts, 'runner', 'sample'],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, others]) => ({
      name: `${folder}-imports`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
    })),
    {
      name: 'folder-without-a-rule',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: `^src/(${Object.keys(mayImport).join('|')})/` },
    },
    {
      name: 'sample-imports-only-types',
      severity: 'error',
      from: { path: '^src/sample/' },
      to: { path: '^src/format/', dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-dev-dependencies',
      severity: 'error',
      from: {},
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], pathNot: '^node_modules/@types/sarif/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
