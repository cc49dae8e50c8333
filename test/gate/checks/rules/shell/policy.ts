import { createGate } from '../../../../../src/gate/index.ts';
import { scratch } from '../../../../support/scenarios.ts';

const rule = (decision) => (command) => ({ action: 'shell_execute', command, decision });
export const allow = rule('allow');
export const ask = rule('ask');
export const deny = rule('deny');

/** A gate with these rules over an empty folder, as a function from a line to its decision. */
export function decider(rules, settings = {}) {
  const gate = createGate({
    policy: { agent: 'coder', version: '1.0', rules, ...settings },
    root: scratch(),
    onWarning() {},
  });
  return (command) => gate.check({ action: 'shell_execute', command }).decision;
}
