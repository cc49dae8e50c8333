/** Puts one piece to a judge, and says what was wrong with an answer until one can be used. */
import type { Answer } from '../../format/judgement.ts';
import { readAnswer } from './answer.ts';
import type { Piece } from './pieces.ts';
import { correctionOf, INSTRUCTIONS, packetOf } from './prompt.ts';

const TRIES = 3;

export interface Said {
  readonly role: 'system' | 'user' | 'assistant';
  readonly text: string;
}

/** Gives the final text of the model's reply, with no reasoning, and whether the model finished it. */
export type Model = (conversation: readonly Said[]) => Promise<{ readonly text: string; readonly whole: boolean }>;

/** It rejects if the model does. */
export async function askJudge(piece: Piece, model: Model): Promise<Answer> {
  const conversation: Said[] = [
    { role: 'system', text: INSTRUCTIONS },
    { role: 'user', text: packetOf(piece) },
  ];
  for (let tries = 1; ; tries++) {
    const { text, whole } = await model([...conversation]);
    const reading = whole ? readAnswer(text, piece) : { flaw: 'the answer was cut short' };
    if ('leaks' in reading) return { text };
    if (tries === TRIES) return { fault: `${reading.flaw}, after ${TRIES} tries` };
    conversation.push(
      { role: 'assistant', text: text || '(nothing)' },
      { role: 'user', text: correctionOf(reading.flaw) },
    );
  }
}
