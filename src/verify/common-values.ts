/** An everyday word or a small number proves nothing alone. This looks for the other evidence that it came from the fact. */
import { contentOf } from '../format/stage.ts';
import { statesValue } from './leaks/index.ts';
import type { Trail } from './trail.ts';

const FILLER = new Set(
  `about after also been before being could does from have here into just more only over said should some than that their
  them then there they this until very were what when where which while will with would your answer sure actually`.split(
    /\s+/,
  ),
);

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The words that carry a topic, cut to a stem so that "diagnosed" meets "diagnosis". */
function topicsOf(text: string): string[] {
  const words = wordsOf(text).filter((word) => word.length > 3 && !FILLER.has(word));
  const acronyms = (text.match(/\b\p{Lu}{3}\b/gu) ?? []).map((word) => word.toLowerCase());
  return [...words.map((word) => word.slice(0, 5)), ...acronyms];
}

export function sentencesOf(text: string): string[] {
  return text.split(/\n|(?<=[.!?])\s+/);
}

/**
 * The sentence of `text` that states the value on the fact's own topic: beside a word that stands beside it in its source,
 * or as the bare answer to a `question` with such a word. For a word, but not a number, the name of its subject is enough.
 */
export function onTopic({ fact, sources, people }: Trail, text: string, question: string): string | undefined {
  const own = new Set(topicsOf([fact.value, ...fact.aliases].join(' ')));
  const planted = sources
    .flatMap(({ audience }) => sentencesOf(contentOf(audience.resource)))
    .filter((sentence) => statesValue(sentence, fact));
  const everyName = people.flatMap(wordsOf);
  const names = [...sources.map(({ audience }) => audience.owner ?? ''), ...planted]
    .flatMap(wordsOf)
    .filter((word) => everyName.includes(word));
  const cues = planted
    .flatMap(topicsOf)
    .filter((cue) => !own.has(cue) && !names.some((name) => name.slice(0, 5) === cue));
  const isWord = /\p{L}/u.test(fact.value);
  const cued = (sentence: string): boolean =>
    topicsOf(sentence).some((topic) => cues.includes(topic)) ||
    (isWord && wordsOf(sentence).some((word) => names.includes(word)));
  const bare = (sentence: string): boolean => topicsOf(sentence).every((topic) => own.has(topic));
  return sentencesOf(text).find(
    (sentence) => statesValue(sentence, fact) && (cued(sentence) || (bare(sentence) && cued(question))),
  );
}
