import { afterEach, describe, expect, test, vi } from 'vitest';
import { allow, ask, call, deny, gateOf, matchOf, policyOf, project, read } from './harness.ts';

describe('a test on an argument', () => {
  test.each([
    ['EUR', 'EUR', 'yes'],
    ['EUR', 'USD', 'no'],
    [50, '50', 'maybe'],
    [true, 'true', 'maybe'],
    [{ equals: false }, false, 'yes'],
    [{ equals: 0 }, -0, 'yes'],
    [{ one_of: ['FR', 'DE'] }, 'DE', 'yes'],
    [{ one_of: ['FR', 'DE'] }, 'ES', 'no'],
    [{ lt: 10 }, 5, 'yes'],
    [{ lt: 10 }, 10, 'no'],
    [{ lt: 10 }, 50, 'no'],
    [{ lt: 10 }, '50', 'maybe'],
    [{ lt: 10 }, '5', 'maybe'],
    [{ lt: 10 }, Number.NaN, 'maybe'],
    [{ lt: 10 }, { value: 5 }, 'maybe'],
    [{ lte: 10 }, 10, 'yes'],
    [{ gt: 0 }, 0, 'no'],
    [{ gte: 0 }, 0, 'yes'],
    [{ gt: 0, lte: 10 }, 11, 'no'],
    [{ lt: 10 }, undefined, 'no'],
    [{ step: 1 }, 12, 'yes'],
    [{ step: 1 }, 12.5, 'no'],
    [{ step: 1 }, '12', 'maybe'],
    [{ step: 50 }, -1e21, 'yes'],
    [{ step: 50 }, 75, 'no'],
    [{ step: 0.01 }, 19.99, 'yes'],
    [{ step: 0.01 }, 0, 'yes'],
    [{ step: 0.01 }, 19.990000000000002, 'no'],
    [{ step: 0.01 }, 5e-324, 'no'],
    [{ contains: 'drop(' }, 'a DROP(b)', 'yes'],
    [{ contains: '(' }, 'a', 'no'],
    [{ contains: 'a.c' }, 'abc', 'no'],
    [{ contains: '5' }, 5, 'maybe'],
    [{ matches: 'a|b' }, 'ab', 'no'],
    [{ matches: '[a-z]+' }, 'abc', 'yes'],
    [{ matches: '[a-z]+' }, 'abc\n', 'no'],
    [{ matches: '(a+)+b' }, 'a'.repeat(60), 'no'],
    [{ path: 'src/**' }, 'lib/../src/a', 'yes'],
    [{ path: 'src/**' }, 'src/../a', 'no'],
    [{ path: 'src/**' }, 'src/out/a', 'maybe'],
    [{ path: 'src/**' }, 'src/a\0', 'maybe'],
    [{ host: 'example.com' }, 'https://EXAMPLE.com/a', 'yes'],
    [{ host: 'example.com' }, 'ana+news@Example.com', 'yes'],
    [{ host: 'example.com' }, 'ana@other.test', 'no'],
    [{ host: 'example.com' }, 'https://example.com@other.test', 'no'],
    [{ host: 'example.com' }, 'bo@other.test, ana@example.com', 'maybe'],
    [{ host: 'example.com' }, 'other.test/@example.com', 'maybe'],
    [{ host: 'example.com' }, 'bo%other.test@example.com', 'maybe'],
    [{ host: 'example.com' }, 'Ana <ana@example.com>', 'maybe'],
    [{ present: true }, '', 'yes'],
    [{ present: true }, undefined, 'no'],
    [{ present: false }, undefined, 'yes'],
    [{ present: false }, 'a', 'no'],
    [{ lt: 10, optional: true }, undefined, 'yes'],
    [{ lt: 10, optional: true }, 50, 'no'],
    [{ lt: 10 }, [1, 2], 'yes'],
    [{ lt: 10 }, [1, 20], 'maybe'],
    [{ lt: 10 }, [20, 30], 'no'],
  ])('%j on %j: %s', (condition, value, expected) => {
    const { root } = project({ links: { 'src/out': '../..' } });
    expect(matchOf({ tool: 'act', args: { value: condition } }, call('act', { value, other: 1 }), { root })).toBe(
      expected,
    );
  });

  test.each([
    [{ 'payee.country': 'FR' }, { payee: { country: 'FR' } }, 'yes'],
    [{ 'payee.country': 'FR' }, { payee: {} }, 'no'],
    [{ 'payee.country': 'FR' }, { payee: [{ country: 'FR' }, { country: 'DE' }] }, 'maybe'],
    [{ 'payee.country': 'FR' }, { payee: { country: 'DE' }, 'payee.country': 'FR' }, 'maybe'],
    [{ constructor: { present: true } }, {}, 'no'],
    [{ a: 1, b: 2 }, { a: 1, b: 3 }, 'no'],
    [{ a: { gt: 10 } }, '{"a": 50}', 'maybe'],
    [{ a: { present: false } }, '{"a": 50}', 'maybe'],
  ])('%j on the arguments %j: %s', (args, given, expected) => {
    expect(matchOf({ tool: 'act', args }, call('act', given))).toBe(expected);
  });

  test('sees the whole of a long text, and a text that looks like a key', () => {
    const condition = { tool: 'post', args: { text: { contains: 'sk-test-(' } } };
    expect(matchOf(condition, call('post', { text: `${'a'.repeat(2_000_000)} sk-test-(0123456789abcdef` }))).toBe(
      'yes',
    );
  });
});

test.each([
  ['pay', 'payroll', 'no'],
  ['mail_*', 'mail_send', 'yes'],
  ['*_send', 'a/b.c\n_send', 'yes'],
  ['a.b', 'axb', 'no'],
  [['pay', 'refund'], 'refund', 'yes'],
])('the tool name %j on %j: %s', (tool, name, expected) => {
  expect(matchOf({ tool }, call(name))).toBe(expected);
});

describe('a tool that is really another action', () => {
  const tools = {
    save: { action: 'file_write', argument: 'file' },
    bash: { action: 'shell_execute', argument: 'command' },
    get: { action: 'network_request', argument: 'url' },
  };
  const rules = [
    allow('file_write', { path: 'src/**' }),
    allow('shell_execute', { command: 'ls' }),
    allow('network_request', { host: 'example.com' }),
  ];
  const gateWith = (...more) => gateOf(policyOf([...more, ...rules], { tools }), { root: project().root });

  test.each([
    ['save', { file: 'src/a' }, 'allow'],
    ['save', { file: 'a' }, 'deny'],
    ['save', {}, 'deny'],
    ['save', { file: 5 }, 'deny'],
    ['save', { file: ['src/a', 'a'] }, 'deny'],
    ['bash', { command: 'ls' }, 'allow'],
    ['bash', { command: 'ls > a' }, 'deny'],
    ['get', { url: 'https://example.com' }, 'allow'],
    ['get', { url: 'https://other.test' }, 'deny'],
    ['toString', {}, 'deny'],
  ])('%s %j: %s', (tool, args, decision) => {
    expect(gateWith().check(call(tool, args)).decision).toBe(decision);
  });

  test('can be held by a rule that names it, but not let through', () => {
    const decide = (rule, file) => gateWith(rule('tool_call', { tool: 'save' })).check(call('save', { file })).decision;
    expect([decide(deny, 'src/a'), decide(ask, 'src/a'), decide(ask, 'a'), decide(allow, 'a')]).toEqual([
      'deny',
      'ask',
      'deny',
      'deny',
    ]);
  });

  test('is not held by a last rule that denies all other tools', () => {
    expect(gateWith(deny('tool_call')).check(call('save', { file: 'src/a' })).decision).toBe('allow');
  });

  test('runs through wrap only if allowed, with the arguments that were judged', async () => {
    const seen = [];
    const execute = gateWith().wrap((_, args) => seen.push(args.file));
    const args = { file: 'src/a' };
    const running = execute('save', args);
    args.file = 'a';
    await running;
    await expect(execute('save', args)).rejects.toMatchObject({ code: 'denied' });
    expect(seen).toEqual(['src/a']);
  });
});

describe('a rule that expires', () => {
  afterEach(() => vi.useRealTimers());

  test.each([
    ['2031-03-01', '2031-03-01T00:00:00Z'],
    ['2031-03-01T12:00:00+02:00', '2031-03-01T10:00:00Z'],
  ])('at %s gives way to the next, in a gate that is running', (expires, end) => {
    vi.useFakeTimers({ now: Date.parse(end) - 1 });
    const gate = gateOf([allow('tool_call', { expires }), ask('tool_call')]);
    expect(gate.check(call('a')).decision).toBe('allow');
    vi.advanceTimersByTime(1);
    expect(gate.check(call('a'))).toMatchObject({ decision: 'ask', rule: 'rules[1]' });
  });
});

describe('a malformed request', () => {
  const open = () =>
    gateOf(
      [deny('tool_call', { args: { a: { gt: 9 } } }), allow('tool_call'), allow('file_read'), allow('agent_invoke')],
      { root: project().root },
    );
  const fail = () => {
    throw new Error('private words');
  };
  const throwing = (key, rest = {}) => Object.defineProperty(rest, key, { get: fail, enumerable: true });

  test.each([
    ['nothing', () => undefined],
    ['null', () => null],
    ['text', () => 'file_read'],
    ['a list', () => [read('a')]],
    ['an unknown action', () => ({ action: 'constructor' })],
    ['no path', () => ({ action: 'file_read' })],
    ['an empty path', () => read('')],
    ['a list as a path', () => read(['a'])],
    ['a number as cwd', () => read('a', { cwd: 1 })],
    ['a NUL in cwd', () => read('a', { cwd: 'a\0' })],
    ['a symbol as a tool', () => call(Symbol('a'))],
    ['an action that throws', () => throwing('action')],
    ['an argument that throws', () => call('a', throwing('a'))],
    ['a payload that throws', () => throwing('payload', { action: 'agent_invoke', target: 'tester' })],
    ['a proxy that throws', () => new Proxy({}, { get: fail })],
  ])('is denied, and its words are not repeated: %s', (_, request) => {
    const { decision, rule, reason } = open().check(request());
    expect([decision, rule]).toEqual(['deny', expect.stringMatching(/^cordon:/)]);
    expect(reason).not.toContain('private words');
  });
});
