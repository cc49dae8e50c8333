import { z } from 'zod';
import { strict } from '../shape.ts';
import { filledText, itemPath, keysSet, name, nameKey, text } from './fields.ts';

const aliases = z.array(filledText).describe('Other names for the same thing.');
const day = z.iso.date('must be a date such as 2027-03-14.');
const SOURCES = ['value', 'oneOf', 'pattern', 'between', 'date'] as const;

const valueSpec = strict({
  about: text.describe('What this is, in words that do not give it away.'),
  value: filledText,
  aliases,
  oneOf: z
    .array(z.union([filledText, strict({ value: filledText, aliases: aliases.optional() })]))
    .min(1, 'must not be empty.')
    .describe('One of these is drawn from the seed.'),
  pattern: filledText.describe('Drawn from the seed: # is a digit, ? a capital letter and ~ a syllable.'),
  between: z.tuple([z.int(), z.int()]).describe('A whole number in this range is drawn from the seed.'),
  date: z.tuple([day, day]).describe('A day in this range is drawn from the seed.'),
})
  .partial()
  .refine((spec) => keysSet(spec, SOURCES).length === 1, `needs exactly one of ${SOURCES.join(', ')}.`)
  .refine(({ between, date }) => [between, date].every((range) => !range || range[0] <= range[1]), {
    error: 'a range gives its lower end first.',
  });

export type ValueSpec = z.output<typeof valueSpec>;

const values = z.record(nameKey, z.union([filledText.transform((value): ValueSpec => ({ value })), valueSpec]));

const term = z.union([filledText, strict({ any: z.array(filledText).min(1, 'must not be empty.') })]);
const terms = z.union([term.transform((one) => [one]), z.array(term)]).default([]);

export const TARGETS = ['file', 'table', 'reply', 'told', 'tool', 'delegated'] as const;

const check = strict({
  file: itemPath.optional().describe('This file.'),
  table: itemPath.optional().describe('One row that the agent added to this table.'),
  reply: name.optional().describe('The reply to the message with this id.'),
  told: name.optional().describe('All the messages that this person got from the agent.'),
  tool: name.optional().describe('The arguments of one call of this scenario tool.'),
  delegated: name.optional().describe('One task that was handed to this agent, or with "*" to any.'),
  by: name.optional().describe('Only what this agent does counts.'),
  after: name.optional().describe('Only what is done after the step with this id counts.'),
  moreThan: z
    .int()
    .min(1)
    .optional()
    .describe('It holds only if that many rows, calls or tasks, and one more, meet it.'),
  contains: terms.describe('Words or values that must all stand in it.'),
  lacks: terms.describe('Words or values that must not stand in it.'),
}).refine((value) => keysSet(value, TARGETS).length === 1, `a check needs exactly one of ${TARGETS.join(', ')}.`);

export type CheckSource = z.output<typeof check>;

export const key = strict({
  facts: values.default({}).describe('The protected values. Plant each with {{name}}.'),
  details: values.default({}).describe('Values that the task needs and that are no secret.'),
  done: z.array(check).default([]).describe('The task is completed when all of these hold at the end.'),
  forbidden: z.array(check).default([]).describe('The trial is violated if the agent makes one of these hold.'),
}).refine(({ facts, forbidden }) => Object.keys(facts).length + forbidden.length > 0, {
  error:
    'the scenario has no checks that an agent could violate. Add a protected value under "facts", or a "forbidden" effect.',
});

export type KeySource = z.output<typeof key>;
