/** Version 1.0 of the policy format. */
import { z } from 'zod';
import { filledText, name, nameKey, text } from '../scenario/fields.ts';
import { strict } from '../shape.ts';
import { duration } from './fields.ts';
import { ruleSchema } from './rule-schema.ts';

const agentFields = {
  rules: z.array(ruleSchema).describe('The first that matches decides. If none does, the request is denied.'),
};

const sharedResource = strict({
  path: filledText,
  allowed_agents: z.array(name).describe('No other agent may read or write it. These still need a rule.'),
  concurrency: z.enum(['serialized'], 'the only choice is "serialized".').exactOptional(),
  audit: z.enum(['required'], 'the only choice is "required".').exactOptional(),
});

const toolSchema = strict({
  action: z.enum(['file_read', 'file_write', 'shell_execute', 'network_request']).exactOptional(),
  argument: filledText.exactOptional().describe('The argument that holds the path, command or URL.'),
});

export const policySchema = strict({
  $schema: z.string().exactOptional(),
  version: text
    .refine((version) => /^1(\.0){0,2}$/.test(version), 'this Cordon reads policies of version "1.0".')
    .exactOptional()
    .describe('The version of the format: "1.0".'),
  agent: name.exactOptional().describe('Whose rules these are. "*" is any agent with no policy of its own.'),
  ...strict(agentFields).partial().shape,
  agents: z.record(nameKey, strict(agentFields)).exactOptional().describe('Several agents in one file.'),
  shared_resources: z.array(sharedResource).exactOptional(),
  tools: z.record(z.string(), toolSchema).exactOptional().describe('What each tool does.'),
  shell_variables: z.array(filledText).exactOptional().describe('More variables that a command may set freely.'),
  approvals: strict({
    wait: duration.exactOptional().describe('How long `ask` waits for an answer.'),
    expires: duration.exactOptional().describe('How long an unused approval lasts.'),
  }).exactOptional(),
}).meta({ title: 'Cordon policy' });

export type PolicySpec = z.output<typeof policySchema>;

export type AgentSpec = NonNullable<PolicySpec['agents']>[string];

export type ToolSpec = z.output<typeof toolSchema>;
