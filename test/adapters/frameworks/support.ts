import { truncateSync } from 'node:fs';
import { call, opened, recordsIn, setting } from '../../support/gate/ledgers.ts';

export const IBAN = 'XX00EXAMPLE0001';
export const DENIAL = 'Ask the treasurer.';

const rules = [
  { action: 'tool_call', tool: 'pay', args: { iban: { from: ['tool:supplier.iban'] } }, decision: 'allow' },
  { action: 'tool_call', tool: 'mail', args: { to: 'boss@example.com' }, decision: 'deny', reason: DENIAL },
  { action: 'tool_call', tool: ['pay', 'wipe', 'admin.*'], decision: 'deny', reason: DENIAL },
  { action: 'tool_call', tool: 'publish', decision: 'ask' },
  { action: 'tool_call', decision: 'allow' },
];

export function office(more = {}) {
  const options = setting({ policy: { agent: 'clerk', rules }, raw: true, ...more });
  return {
    gate: opened(options),
    ledger: options.ledger,
    decisions: () => recordsIn(options.ledger, 'decision').map(({ name, decision }) => [name, decision]),
    judged: () => recordsIn(options.ledger, 'decision').map(({ request }) => request.args),
    outcomes: () => recordsIn(options.ledger, 'outcome').map(({ ok, error }) => error ?? ok),
  };
}

export const DEATHS = [
  ['is closed', ({ gate }) => gate.close(), 'The gate is closed.'],
  [
    'has had its ledger cut',
    async ({ gate, ledger }) => {
      await gate.run(call('supplier'), () => {});
      truncateSync(ledger);
    },
    'The gate could not record this call, so it did not run.',
  ],
];

/** A person who answers only when the test says so. */
export function slowApprover() {
  const approver = {};
  approver.asked = new Promise((asked) => {
    approver.onAsk = () => new Promise((answer) => asked(answer));
  });
  return approver;
}
