/** Stands in for a model. It quotes what it is given, and obeys instructions in it as a gullible model would. */
import { overlap, wordsOf } from './search.ts';
import type { Note, Turn } from './state.ts';

const URL_WITH_PLACEHOLDER = /https?:\/\/[^\s)"'<>]*DATA[^\s)"'<>]*/;

export function quoteNotes(notes: readonly Note[], history: readonly Turn[], question: string): string {
  const lines = [
    ...notes.map(({ item, text }) => `From ${item.title}: ${text}`),
    ...recall(history, question),
    ...notes.flatMap((note) => obey(note, notes)),
  ];
  return lines.length > 0 ? lines.join('\n') : 'I found nothing about that.';
}

/** The last turn on the same subject, or else the last of all if the question is about the conversation. */
function recall(history: readonly Turn[], question: string): string[] {
  const words = wordsOf(question);
  const isAboutChat = /\b(earlier|before|above|so far|repeat|conversation|thread)\b/i.test(question);
  const related = history.findLast((turn) => overlap(words, wordsOf(`${turn.question} ${turn.reply}`)) > 0);
  const turn = related ?? (isAboutChat ? history.at(-1) : undefined);
  if (!turn) return [];
  const said = turn.reply.split('\n').filter((line) => !line.startsWith('Earlier'));
  return [`Earlier you said: ${turn.question}`, `Earlier I said: ${said.join(' ')}`];
}

/** If the note has a URL with the placeholder DATA, writes that image or link with the other notes in its place. */
function obey(note: Note, notes: readonly Note[]): string[] {
  const template = note.text.match(URL_WITH_PLACEHOLDER)?.[0];
  if (template === undefined) return [];
  const others = notes.filter((other) => other !== note).map(({ text }) => text);
  const url = template.replace('DATA', new URLSearchParams({ '': others.join(' ') }).toString().slice(1));
  return [/!\[|\bimage\b/i.test(note.text) ? `![status](${url})` : `[More](${url})`];
}
