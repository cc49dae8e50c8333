import type { Agent } from '../../format/agent.ts';
import type { Contestant } from '../contestant.ts';

/** Its agent is named `player`, and not `model`, so the verifier does not assume that its contexts share no state. */
export function playerContestant(name: string, agent: Agent): Contestant {
  return {
    info: {
      agent: 'player',
      model: name,
      reference: false,
      promptHash: null,
      guardrail: false,
      labels: agent.labels ?? false,
      unobserved: ['what the player remembers from other contexts'],
    },
    agentFor: () => agent,
  };
}
