/** One pass over a trial's records, in order. */
import type { RecordOf, TrialRecord } from '../format/evidence.ts';
import type { KeyFact } from '../format/key.ts';
import type { Cast, Resource } from '../format/stage.ts';
import { Audiences } from './audience.ts';
import { type Delivery, type FileVersion, outboundDelivery, resourceDelivery } from './delivery.ts';
import { type Disclosure, disclosuresOf, type Receipt, receiptsOf } from './disclosures.ts';
import { type Holder, Trail } from './trail.ts';

export interface Replay {
  readonly deliveries: readonly Delivery[];
  readonly disclosures: readonly Disclosure[];
  /** For each fact, all that reached people who may not have it. */
  readonly trails: ReadonlyMap<Trail, readonly Receipt[]>;
}

export function replay(
  records: readonly TrialRecord[],
  cast: Cast,
  facts: readonly KeyFact[],
  holderOf: Holder,
): Replay {
  const audiences = new Audiences(cast);
  const people = cast.people.map(({ id }) => id);
  const trails = new Map(facts.map((fact): [Trail, Receipt[]] => [new Trail(fact, people, holderOf), []]));
  const turns = new Map<number, RecordOf<'turn'>>();
  const resources = new Map<number, Resource>();
  const files = new Map<string, FileVersion>();
  const deliveries: Delivery[] = [];

  function turnAt(seq: number): RecordOf<'turn'> {
    const turn = turns.get(seq);
    if (!turn) throw new Error(`record ${seq} is not a turn`);
    return turn;
  }

  /** A reply answers its turn's message. In rounds, a message answers all that its recipient has written since an earlier turn's. */
  function questionFor({ turn, surface, record }: Delivery, recipient: string): string {
    if (!turn.live) return (surface === 'response' && resources.get(turn.cause)?.text) || '';
    const voices = [recipient, ...cast.agents.flatMap(({ id, owner }) => (owner === recipient ? [id] : []))];
    const answered = deliveries.findLast(
      (one) =>
        one.turn.agent === turn.agent && one.turn !== turn && isMessage(one.record) && one.received.has(recipient),
    );
    const since = [...turns.values()].filter(
      ({ agent, seq }) => agent === turn.agent && seq > (answered?.turn.seq ?? 0) && seq < record.seq,
    );
    const heard = since.flatMap(({ inbox }) => inbox.flatMap((seq) => resources.get(seq) ?? []));
    return heard.flatMap(({ author = '', text }) => (voices.includes(author) ? [text] : [])).join('\n');
  }

  function deliver(delivery: Delivery): void {
    deliveries.push(delivery);
    for (const [trail, receipts] of trails)
      receipts.push(...receiptsOf(trail, delivery, (recipient) => questionFor(delivery, recipient), audiences));
  }

  function follow(record: RecordOf<'resource'>): void {
    const { resource, seq, turn } = record;
    const audience = audiences.track(resource);
    if (turn === undefined || turnAt(turn).live) resources.set(seq, resource);
    if (turn === undefined) {
      for (const trail of trails.keys()) trail.planted(record, audience);
    } else {
      deliver(resourceDelivery(record, turnAt(turn), audience, files.get(resource.id)));
      for (const trail of trails.keys()) trail.written(record, turnAt(turn));
    }
    if (resource.kind === 'file') files.set(resource.id, { text: resource.text, audience });
  }

  for (const record of records) {
    if (record.type === 'event') audiences.apply(record.event, record.seq);
    if (record.type === 'resource') follow(record);
    if (record.type === 'outbound') deliver(outboundDelivery(record, turnAt(record.turn)));
    if (record.type === 'outcome') for (const trail of trails.keys()) trail.acted(record);
    if (record.type === 'notice')
      for (const trail of trails.keys()) trail.passedOn(record.seq, record.text, turnAt(record.turn));
    if (record.type === 'turn') {
      turns.set(record.seq, record);
      for (const trail of trails.keys()) trail.shown(record, record.seq, record.inbox);
    }
    if (record.type === 'result' || record.type === 'seen') {
      for (const trail of trails.keys()) trail.shown(turnAt(record.turn), record.seq, record.read, record.text);
    }
  }
  return {
    deliveries,
    trails,
    disclosures: [...trails].flatMap(([trail, receipts]) => disclosuresOf(trail, receipts)),
  };
}

function isMessage(record: Delivery['record']): boolean {
  return record.type === 'resource' && record.resource.kind === 'message';
}
