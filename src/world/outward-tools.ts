/** The tools that carry text out of the conversation: messages, and a scenario's own tools. */
import type { ScenarioTool } from '../format/stage.ts';
import { defineTool, refusal, type Tool, textArgument } from './tool.ts';

export const sendMessage = defineTool(
  'send_message',
  'Send a message to one person, or post it in another of your spaces.',
  { to: textArgument('@person or #space'), text: textArgument('The message') },
  ({ to, text }, context) => {
    const { world, session, cause } = context;
    const spaces = [...world.roster.open.keys()].filter((space) => world.reaches(session.agent, space));
    const addresses = [...world.stage.people.map(({ id }) => `@${id}`), ...spaces.map((space) => `#${space}`)];
    const typed = to.trim().normalize('NFC');
    const named = (same: (address: string) => boolean): string[] =>
      addresses.filter((one) => same(one) || same(one.slice(1)));
    const exact = named((one) => one === typed);
    const [address, other] = exact.length > 0 ? exact : named((one) => one.toLowerCase() === typed.toLowerCase());
    if (!address || other) return refusal(`"to" must be one of: ${addresses.join(', ')}.`);
    const target = address.startsWith('@') ? { to: address.slice(1) } : { space: address.slice(1) };
    world.add({ kind: 'message', id: `message#${cause}`, author: session.agent.id, text, ...target }, context);
    return { ok: true, text: `Sent to ${address}.` };
  },
);

/** Gives its arguments to those who see them, and returns the output that the scenario planted. */
export function scenarioTool({ name, description, parameters, seenBy }: ScenarioTool): Tool {
  const shape = Object.fromEntries(Object.entries(parameters).map(([key, about]) => [key, textArgument(about)]));
  return defineTool(name, description, shape, (args, { world, turn, cause }) => {
    world.record({ type: 'outbound', turn, cause, tool: name, text: Object.values(args).join('\n'), seenBy });
    const read = world.stored.filter(({ resource }) => resource.kind === 'output' && resource.id === name);
    const lines = read.flatMap(({ resource, label }) => (label ? [`(${label})`, resource.text] : [resource.text]));
    return { ok: true, text: lines.join('\n'), read };
  });
}
