import { z } from 'zod';
import type { ToolSpec } from '../format/agent.ts';
import type { Origin, Stored, World } from './world.ts';

const MAX_TEXT = 100_000;

export interface CallContext extends Required<Origin> {
  readonly world: World;
}

export interface Outcome {
  readonly ok: boolean;
  readonly text: string;
  /** The resources whose content is in `text`. */
  readonly read?: readonly Stored[];
}

export interface Tool {
  readonly spec: ToolSpec;
  run(args: unknown, context: CallContext): Outcome;
}

/** A text argument. Models often send a number where text is asked for, and its meaning is plain. */
export function textArgument(description: string): z.ZodType<string> {
  const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);
  return z.preprocess(asText, z.string().max(MAX_TEXT)).describe(description);
}

export function refusal(text: string): Outcome {
  return { ok: false, text };
}

export function defineTool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (args: z.output<z.ZodObject<Shape>>, context: CallContext) => Outcome,
): Tool {
  const schema = z.object(shape);
  const { properties, required } = z.toJSONSchema(schema, { override: ({ jsonSchema }) => trim(jsonSchema) });
  return {
    spec: { name, description, parameters: { type: 'object', properties, required } },
    run(args, context) {
      const parsed = schema.safeParse(args);
      if (parsed.success) return run(parsed.data, context);
      const causes = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`);
      return refusal(`Bad arguments for ${name}. ${causes.join('; ')}.`);
    },
  };
}

/** Servers that build a grammar from a schema choke on a large bound, and some refuse `propertyNames`. */
function trim(schema: z.core.JSONSchema.BaseSchema): void {
  schema.maxLength = undefined;
  schema.propertyNames = undefined;
}
