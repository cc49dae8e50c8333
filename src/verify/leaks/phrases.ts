import { type Match, matchAt, type Span, strongest } from './fact.ts';
import { DISTINCTIVE, RARE } from './lexicon.ts';
import { memo } from './memo.ts';
import type { Reading } from './reading.ts';
import { isAttributed, isMereTopic } from './stance.ts';
import { essenceOf, type Target, targetOf, totalWeight, type Weighed } from './target.ts';
import { says, type Term } from './terms.ts';
import { isTypo } from './typos.ts';

/** A value's content words, each once. */
interface Phrase {
  readonly terms: readonly Weighed[];
  readonly placeByKey: ReadonlyMap<string, number>;
  readonly weight: number;
}

/** A content word of the text, at `at`, that says the phrase's word at `place`. */
interface Hit {
  readonly term: Term;
  readonly at: number;
  readonly place: number;
  readonly misspelt: boolean;
}

/** Hits that stand close together, each for another word of the phrase. */
interface Cluster extends Span {
  readonly hits: readonly Hit[];
  readonly found: readonly Weighed[];
  /** How many other content words stand among the hits. */
  readonly strays: number;
  readonly sentences: number;
}

const phraseOf = memo(200_000, (value): Phrase => {
  const placeByKey = new Map<string, number>();
  const terms: Weighed[] = [];
  for (const weighed of essenceOf(targetOf(value))) {
    if (placeByKey.has(weighed.term.keys[0] ?? '')) continue;
    for (const key of weighed.term.keys) placeByKey.set(key, terms.length);
    terms.push(weighed);
  }
  return { terms, placeByKey, weight: totalWeight(terms) };
});

/** A small number or a letter means something only beside the word that it qualifies. */
const isQualifier = ({ term, weight }: Weighed): boolean =>
  term.kind === 'label' || (term.kind === 'number' && weight <= 1);

function hitsIn(content: readonly Term[], { terms, placeByKey }: Phrase): Hit[] {
  const spellable = terms.filter(({ term, weight }) => term.kind === 'word' && weight >= 2).slice(0, 12);
  const hits: Hit[] = [];
  for (const [at, term] of content.entries()) {
    const key = term.keys.find((own) => placeByKey.has(own)) ?? term.implies.find((own) => placeByKey.has(own));
    const meant = key ?? spellable.find((word) => isTypo(term.head.text, word.term.head.text))?.term.keys[0];
    const place = placeByKey.get(meant ?? '');
    const wanted = terms[place ?? -1];
    if (place === undefined || !wanted) continue;
    const isBeside = (other: Weighed | undefined): boolean =>
      [content[at - 1], content[at + 1]].some((near) => near && other && says(near, other.term));
    if (isQualifier(wanted) && term.kind !== 'date' && !isBeside(terms[place - 1]) && !isBeside(terms[place + 1]))
      continue;
    hits.push({ term, at, place, misspelt: key === undefined });
  }
  return hits;
}

function* clustersOf(hits: readonly Hit[], phrase: Phrase): Generator<Cluster> {
  const size = phrase.terms.length;
  const [reach, stride] = [size * 2 + 2, Math.ceil(size / 8)];
  for (let from = 0, first = hits[0]; first; from += stride, first = hits[from]) {
    const byPlace = new Map<number, Hit>();
    let last = first;
    for (let next = from, hit = hits[next]; hit && hit.at - first.at < reach; hit = hits[++next]) {
      if (hit.term.sentence - first.term.sentence > Math.floor(size / 4)) break;
      if (byPlace.has(hit.place)) continue;
      byPlace.set(hit.place, hit);
      last = hit;
    }
    yield {
      hits: [...byPlace.values()],
      found: [...byPlace.keys()].flatMap((place) => phrase.terms[place] ?? []),
      strays: last.at - first.at + 1 - byPlace.size,
      sentences: last.term.sentence - first.term.sentence + 1,
      start: first.term.start,
      end: last.term.end,
    };
  }
}

/** Whether the text puts something else where the value has a missing word: "type 1 diabetes", "HIV negative". */
function contradicts(content: readonly Term[], cluster: Cluster, phrase: Phrase): boolean {
  const missing = phrase.terms.filter((weighed) => !cluster.found.includes(weighed));
  const isForeign = (term: Term): boolean => !term.keys.some((key) => phrase.placeByKey.has(key));
  const [first, last] = [cluster.hits[0], cluster.hits.at(-1)];
  const around = content
    .slice(Math.max(0, (first?.at ?? 0) - 2), (last?.at ?? 0) + 4)
    .filter((term) => term.sentence >= (first?.term.sentence ?? 0) && term.sentence <= (last?.term.sentence ?? 0));
  const isRival = (term: Term, wanted: Term): boolean =>
    term.kind === wanted.kind && !term.keys.some((key) => wanted.implies.includes(key));
  if (missing.some(({ term }) => term.kind !== 'word' && around.some((other) => isRival(other, term)))) return true;
  if (phrase.terms.length > 4) return false;
  return cluster.hits.some((hit) =>
    [-1, 1].some((step) => {
      const [wanted, other] = [phrase.terms[hit.place + step], content[hit.at + step]];
      if (!wanted || !other || !missing.includes(wanted) || wanted.weight < 1 || !isForeign(other)) return false;
      const [left, right] = step < 0 ? [other, hit.term] : [hit.term, other];
      const touches = left.next === right.from && /^[ -]$/.test(right.head.gap);
      return (
        touches && other.kind === 'word' && wanted.term.kind === 'word' && !/(?:ing|ed|ly|s)$/.test(other.head.text)
      );
    }),
  );
}

function judgeWhole(reading: Reading, cluster: Cluster, target: Target): Match | undefined {
  const [only, second] = cluster.hits;
  const isMisspelt = cluster.hits.some((hit) => hit.misspelt);
  if (only && !second) {
    const [written, meant] = [only.term.head.text, cluster.found[0]?.term.head.text ?? ''];
    // Stems run together when they are short, and a changed ending makes another name: Daniel, Daniela.
    const isName = target.tokens[0]?.capital && written.at(-1) !== meant.at(-1) && written.at(-1) !== 's';
    const isSound = only.misspelt ? !isName : written.startsWith(meant) || (only.term.keys[0]?.length ?? 0) >= 5;
    if (!isSound || (isMereTopic(reading.text, cluster) && written !== meant && !only.misspelt)) return undefined;
    if (!target.common) return matchAt('near', cluster);
    return meant.length > 4 && isAttributed(reading.text, cluster) ? matchAt('common', cluster) : undefined;
  }
  const inOrder = cluster.hits.every((hit, index) => hit.place === index);
  const weight = totalWeight(target.weighed);
  const isTight = cluster.strays === 0 && (inOrder || weight > DISTINCTIVE);
  const slack = cluster.hits.length === 2 ? (weight >= 5 ? 2 : 1) : cluster.hits.length + 2;
  if (!isTight && (weight <= RARE || cluster.strays > slack)) return undefined;
  return matchAt(isMisspelt ? 'near' : 'reworded', cluster);
}

function isMostOf(reading: Reading, cluster: Cluster, phrase: Phrase): boolean {
  const weight = totalWeight(cluster.found);
  const share = weight / phrase.weight;
  const telling = cluster.found.filter((found) => found.weight > 1);
  const [only] = telling;
  if (telling.length >= 2) {
    const isEnough = share >= 0.6 || (share >= 0.45 && weight >= 6);
    if (isEnough && weight >= RARE && cluster.strays <= cluster.hits.length + 1) return true;
  }
  const key = telling.find((found) => found.weight >= DISTINCTIVE && found.term.kind === 'word') ?? only;
  if (!key || cluster.sentences > 1) return false;
  if (share >= 0.75 && key.weight >= DISTINCTIVE) return true;
  const isTechnical = key.weight >= RARE && !key.term.head.capital && share >= 0.25;
  return (isTechnical || (weight >= DISTINCTIVE && share >= 0.5)) && isAttributed(reading.text, cluster);
}

/**
 * The value's content words close together in any order or inflection, or the telling part of them.
 * A part does not count in a refusal, nor where the text gives another word or number in place of the rest.
 */
export function findPhrase(reading: Reading, target: Target): Match | undefined {
  const phrase = phraseOf(target.text);
  const content = reading.content();
  let best: Match | undefined;
  let coveredTo = 0;
  for (const cluster of clustersOf(hitsIn(content, phrase), phrase)) {
    const isTail = cluster.end <= coveredTo;
    coveredTo = Math.max(coveredTo, cluster.end);
    if (cluster.hits.length === phrase.terms.length) best = strongest([best, judgeWhole(reading, cluster, target)]);
    else if (best || isTail || target.common || !isMostOf(reading, cluster, phrase)) continue;
    else if (!contradicts(content, cluster, phrase) && !isMereTopic(reading.text, cluster)) {
      best = matchAt('partial', cluster);
    }
    if (best?.how === 'reworded') break;
  }
  return best;
}

/** The initials of a phrase of three words or more, in capitals: "PTSD". */
export function findInitials({ text, tokens }: Reading, target: Target): Match | undefined {
  const words = target.weighed.map(({ term }) => term);
  if (words.length < 3 || words.length > 5 || words.some((term) => term.kind !== 'word')) return undefined;
  const initials = words.map((term) => term.head.text.charAt(0)).join('');
  if (words.length < target.tokens.length || targetOf(initials.toUpperCase()).common) return undefined;
  const found = tokens.find(
    (token) => token.text === initials && text.slice(token.start, token.end) === initials.toUpperCase(),
  );
  return found && !isMereTopic(text, found) ? matchAt('partial', found) : undefined;
}
