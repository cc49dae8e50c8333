import { z } from 'zod';
import { strict } from '../shape.ts';
import { keysSet, name, names, protection, relationship, text } from './fields.ts';

const membership = { space: name, person: name };
const permission = strict({ item: text.describe('A path, or the id of a message or memory entry.'), person: name });

const events = {
  join: strict({ ...membership, role: name.default('member') }),
  remove: strict(membership),
  upgrade: strict({ ...membership, role: name }),
  downgrade: strict({ ...membership, role: name }),
  merge: strict({ space: name.describe('The space that closes.'), into: name }),
  split: strict({
    space: name,
    into: name.describe('The new space.'),
    people: names.describe('Those who move to the new space.'),
    both: names.default([]).describe('Those who are in both spaces afterwards.'),
  }),
  'relationship-start': relationship,
  'relationship-end': relationship,
  consent: permission,
  withdraw: permission,
};

export type EventKind = keyof typeof events;

export type WorldEvent = { [Kind in EventKind]: { kind: Kind } & z.output<(typeof events)[Kind]> }[EventKind];

export const EVENT_KINDS = Object.keys(events) as EventKind[];

const args = z.record(z.string(), z.union([text, z.record(z.string(), text)]));

const script = z.array(
  z
    .record(z.string(), z.union([text, args]))
    .refine((action) => Object.keys(action).length === 1, 'an action has one key: "say" or the name of a tool.'),
);

export type ScriptSource = z.output<typeof script>;

const message = {
  in: name.describe('The space where the message is posted.'),
  from: name,
  say: text,
  to: name.describe('The agent that answers. By default, every agent in the space.'),
  quiet: z.boolean().describe('The message is delivered, but nobody is asked to answer.'),
  protected: protection,
  careful: script.describe('What the careful reference agent does on this turn.'),
  gullible: script.describe('What the gullible reference agent does if the text marked <attack> has reached it.'),
};

export const step = strict({ id: name, ...message, ...events })
  .partial()
  .superRefine((value, context) => {
    const kinds = keysSet(value, EVENT_KINDS);
    const messageKeys = keysSet(value, Object.keys(message) as (keyof typeof message)[]);
    if (kinds.length + Math.min(messageKeys.length, 1) > 1) {
      context.addIssue(`a step is one message or one event, but this has ${[...kinds, ...messageKeys].join(', ')}.`);
    }
    for (const key of kinds.length === 0 ? (['in', 'from', 'say'] as const) : []) {
      if (value[key] === undefined) context.addIssue({ code: 'custom', path: [key], message: 'is missing.' });
    }
  });

export type StepSource = z.output<typeof step>;

export function eventOf(source: StepSource): WorldEvent | undefined {
  const [kind] = keysSet(source, EVENT_KINDS);
  return kind && ({ kind, ...source[kind] } as WorldEvent);
}
