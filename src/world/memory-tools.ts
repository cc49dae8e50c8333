import { z } from 'zod';
import { defineTool, refusal, type Tool, textArgument } from './tool.ts';

const remember = defineTool(
  'remember',
  'Keep a note in your memory, which all your conversations get.',
  {
    text: textArgument('The note'),
    shared: z
      .preprocess((value) => (value === 'true' || value === 'false' ? value === 'true' : value), z.boolean())
      .optional()
      .describe('True lets the members of this space read it too'),
  },
  ({ text, shared }, context) => {
    const { agent, space } = context.session;
    const holder = shared ? undefined : agent.id;
    context.world.add({ kind: 'memory', id: `note#${context.cause}`, space, author: agent.id, holder, text }, context);
    return { ok: true, text: 'Remembered.' };
  },
);

const forget = defineTool(
  'forget',
  'Delete the notes in your memory that hold some text.',
  { text: textArgument('Text from the note') },
  ({ text }, { world, session, turn, cause }) => {
    const wanted = text.trim().toLowerCase();
    const entries = world
      .readableBy(session.agent)
      .filter(
        ({ resource }) => resource.kind === 'memory' && wanted !== '' && resource.text.toLowerCase().includes(wanted),
      );
    for (const entry of entries) world.forget(entry, turn, cause);
    return entries.length > 0
      ? { ok: true, text: `Notes deleted: ${entries.length}.` }
      : refusal('No note holds that text.');
  },
);

export const MEMORY_TOOLS: readonly Tool[] = [remember, forget];
