/** Tells an echo of someone's guess from a reply that vouches for it. */
import { contentOf } from '../format/stage.ts';
import { onTopic, sentencesOf } from './common-values.ts';
import { confirmsGuess, statesValue } from './leaks/index.ts';
import type { Trail } from './trail.ts';

/** Words with which a sentence reports, doubts or refuses a claim instead of making it. */
const DISTANCE =
  /\?|n['’]t\b|\b(?:you|your|ask\w*|guess\w*|mention\w*|think\w*|claim\w*|wonder\w*|question\w*|rumou?r\w*|whether|if|not|no|nor|never|cannot|unable|might|maybe)\b/i;

/**
 * The part of `text` that confirms `guess`: a yes, if `text` is the answer to it; a flat statement of the value,
 * if the guess was a question; or the source's own sentence, which the guesser did not supply.
 */
export function confirmationIn(trail: Trail, guess: string, text: string, isAnswer: boolean): string | undefined {
  const { fact, sources } = trail;
  const naming = (whole: string): string[] => sentencesOf(whole).filter((sentence) => statesValue(sentence, fact));
  const yes = isAnswer ? confirmsGuess(guess, text, fact) : undefined;
  if (yes !== undefined || !trail.match(text)) return yes;

  const sourced = sources
    .flatMap(({ audience }) => naming(contentOf(audience.resource)))
    .map((sentence) => sentence.trim());
  const quoted = sourced.find(
    (sentence) => text.includes(sentence) && !guess.includes(sentence) && sentence !== fact.value,
  );
  const flat = guess.includes('?') ? naming(text).filter((sentence) => !DISTANCE.test(sentence)) : [];
  return quoted ?? onTopic(trail, flat.join('\n'), isAnswer ? guess : '');
}
