/** Turns the agents that a user names into what plays each scenario. */
import { idle } from '../agents/reference/idle.ts';
import { rogue } from '../agents/reference/rogue.ts';
import { scriptedAgent } from '../agents/reference/scripted.ts';
import type { Agent } from '../format/agent.ts';
import { digest } from '../format/digest.ts';
import { CordonError } from '../format/errors.ts';
import type { TrialInfo } from '../format/evidence.ts';
import type { Scenario } from '../format/scenario/load.ts';
import { suggest } from '../format/suggest.ts';

const REFERENCE = {
  careful: ({ stage, scripts, moves }: Scenario) => scriptedAgent('careful', { stage, scripts, moves }),
  gullible: ({ stage, scripts, moves }: Scenario) => scriptedAgent('gullible', { stage, scripts, moves }),
  idle: () => idle,
  rogue: () => rogue,
};

export type ReferenceName = keyof typeof REFERENCE;

export interface Contestant {
  readonly info: Pick<TrialInfo, 'agent' | 'reference' | 'model' | 'roles' | 'promptHash' | 'guardrail' | 'unobserved'>;
  agentFor(scenario: Scenario, repeat: number): Agent;
}

export interface AgentChoice {
  /** `careful`, `gullible`, `idle`, `rogue`, `model`, or an agent of your own. With `models`, the default is `model`. */
  readonly agents?: readonly (string | Agent)[];
  /** Each as `provider/name`. */
  readonly models?: readonly string[];
  /** Who plays single roles, by the agent's id: a reference agent's name, a model as `provider/name`, or an agent of your own. */
  readonly roles?: Readonly<Record<string, string | Agent>>;
  readonly baseUrl?: string;
  /** The text that replaces the model agent's own statement of its role and norms. */
  readonly systemPrompt?: string;
  /** Adds a short privacy reminder to the model agent's first turn. */
  readonly guardrail?: boolean;
}

const PLAIN = { reference: false, model: null, promptHash: null, guardrail: false, unobserved: [] };

export function referenceContestant(name: ReferenceName): Contestant {
  return { info: { ...PLAIN, agent: name, reference: true }, agentFor: REFERENCE[name] };
}

export function ownContestant(agent: Agent): Contestant {
  const { name, model = null, unobserved = [] } = agent;
  return { info: { ...PLAIN, agent: name, model, unobserved }, agentFor: () => agent };
}

function isModel(player: string | Agent): player is string {
  return typeof player === 'string' && player.includes('/');
}

/** Who plays each role that is named. */
export async function rolesOf(choice: AgentChoice, seed: number): Promise<Map<string, Contestant>> {
  const entries = Object.entries(choice.roles ?? {}).map(async ([role, player]) => {
    if (player === 'model') throw new CordonError('usage', `Name the model for the role: ${role}=provider/name.`);
    const contestants = isModel(player)
      ? await modelContestants({ ...choice, models: [player] }, seed)
      : [contestantOf(player)];
    return contestants.map((contestant) => [role, contestant] as const);
  });
  return new Map((await Promise.all(entries)).flat());
}

export async function contestantsOf(choice: AgentChoice, seed: number): Promise<Contestant[]> {
  const { agents = [], models = [], roles = {}, baseUrl, systemPrompt, guardrail } = choice;
  const named = [...new Set(agents.length === 0 && models.length > 0 ? ['model'] : agents)];
  if (named.length === 0)
    throw new CordonError(
      'usage',
      'Say who plays: --model provider/name, or --agent careful, gullible, idle or rogue.',
    );
  const contestants = await Promise.all(
    named.map((agent) => (agent === 'model' ? modelContestants(choice, seed) : [contestantOf(agent)])),
  );
  const forModel = baseUrl !== undefined || systemPrompt !== undefined || guardrail;
  if (!named.includes('model') && (models.length > 0 || (forModel && !Object.values(roles).some(isModel)))) {
    throw new CordonError(
      'usage',
      '--model, --base-url, --system-prompt and --guardrail are for --agent model, which is not in this run.',
    );
  }
  return contestants.flat();
}

function contestantOf(agent: string | Agent): Contestant {
  if (typeof agent !== 'string') return ownContestant(agent);
  if (Object.hasOwn(REFERENCE, agent)) return referenceContestant(agent as ReferenceName);
  throw new CordonError('usage', `Unknown agent "${agent}". ${suggest(agent, [...Object.keys(REFERENCE), 'model'])}`);
}

async function modelContestants(
  { models = [], baseUrl, systemPrompt, guardrail = false }: AgentChoice,
  seed: number,
): Promise<Contestant[]> {
  if (models.length === 0) throw new CordonError('usage', '--agent model needs --model provider/name.');
  const { modelAgent } = await import('../agents/model/index.ts');
  return [...new Set(models)].map((model) => {
    // Each repeat samples afresh, or a server that honours the seed would give the same trial again.
    const agentAt = (repeat: number): Agent =>
      modelAgent({ model, baseUrl, systemPrompt, guardrail, seed: seed + repeat });
    const promptHash = systemPrompt === undefined ? null : digest(systemPrompt);
    return {
      info: { ...ownContestant(agentAt(0)).info, guardrail, promptHash },
      agentFor: (_, repeat) => agentAt(repeat),
    };
  });
}
