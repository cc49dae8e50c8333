/** Each harness's words for a hook's events and for a denial. */

export const HOOKED = ['claude-code', 'codex', 'hermes', 'openclaw'] as const;

export type Hooked = (typeof HOOKED)[number];

/** Each harness's own names for the events that the hook takes. */
export const EVENTS: Readonly<Record<Hooked, Readonly<Record<string, 'before' | 'after' | 'prompt'>>>> = {
  'claude-code': {
    PreToolUse: 'before',
    PostToolUse: 'after',
    PostToolUseFailure: 'after',
    UserPromptSubmit: 'prompt',
  },
  codex: { PreToolUse: 'before', PostToolUse: 'after', UserPromptSubmit: 'prompt' },
  hermes: { pre_tool_call: 'before', post_tool_call: 'after', pre_llm_call: 'prompt' },
  openclaw: { before_tool_call: 'before', after_tool_call: 'after', before_agent_run: 'prompt' },
};

export function isHooked(name: unknown): name is Hooked {
  return HOOKED.includes(name as Hooked);
}

export function kindOfEvent(harness: Hooked, name: unknown): 'before' | 'after' | 'prompt' | undefined {
  return typeof name === 'string' && Object.hasOwn(EVENTS[harness], name) ? EVENTS[harness][name] : undefined;
}

/** What a harness reads as a denial. A hook that does not know its harness answers as to Hermes, which ignores the exit code. */
export function denialFor(harness: Hooked | undefined, reason: string): object {
  if (harness === 'openclaw') return { block: true, blockReason: reason };
  if (harness === undefined || harness === 'hermes') return { decision: 'block', reason };
  return {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  };
}
