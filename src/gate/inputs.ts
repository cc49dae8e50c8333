/** Checks what the host passes in. A misspelt option would otherwise switch a layer off, and say nothing. */
import { z } from 'zod';
import { parseShape, strict } from '../format/shape.ts';

const id = z.string().min(1, 'must not be empty.');
const optional = id.optional();
const expires = z.date().optional();

export const output = strict({
  id,
  kind: z.enum(['message', 'file', 'memory']).optional(),
  text: z.string().optional(),
  space: optional,
  to: optional,
  of: optional,
  private: z.boolean().optional(),
  expires,
});

export const SCHEMAS = {
  output,
  flow: strict({
    writes: output.optional(),
    to: z.array(id).optional(),
    erases: z.array(id).min(1, 'must not be empty.').optional(),
    cost: z.number().min(0).optional(),
  }),
  handoff: strict({
    to: id,
    task: z.string(),
    data: z.unknown().optional(),
    scope: z.array(z.unknown()).optional(),
    expires,
  }),
  recipient: strict({ agent: id, tenant: optional, run: optional }),
  approval: strict({ request: z.looseObject({ action: id }), by: id, agent: optional, tenant: optional }),
  revocation: strict({
    run: optional,
    tenant: optional,
    agent: optional,
    lift: z.boolean().optional(),
    grant: optional,
  })
    .refine(
      ({ run, agent, grant }) => [run, agent, grant].filter(Boolean).length === 1,
      'name one thing to revoke: a run, an agent or a grant.',
    )
    .refine(
      ({ run, tenant, agent, lift }) => (run || !tenant) && (agent || !lift),
      '"tenant" goes with "run", and "lift" with "agent".',
    ),
};

export function mustBe(what: keyof typeof SCHEMAS, value: unknown): void {
  parseShape(SCHEMAS[what], value, what);
}
