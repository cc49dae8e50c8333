/** Who is where, and who may read and know what, as a trial goes on. It follows the verifier's rules. */
import type { RecordOf } from '../../format/evidence.ts';
import type { KeyFact } from '../../format/key.ts';
import { afterEvent, firstRoster, type Roster } from '../../format/roster.ts';
import type { Cast, WorldEvent } from '../../format/stage.ts';
import { type Audience, Audiences } from '../../verify/audience.ts';
import { sessionOf } from '../../verify/contexts.ts';
import { Trail } from '../../verify/trail.ts';

export class Rights {
  roster: Roster;
  readonly #audiences: Audiences;
  readonly #trails: readonly Trail[];

  constructor(cast: Cast, facts: readonly KeyFact[]) {
    this.roster = firstRoster(cast);
    this.#audiences = new Audiences(cast);
    this.#trails = facts.map((fact) => new Trail(fact, cast, sessionOf));
  }

  /** The audience changes with later events. */
  add(record: RecordOf<'resource'>): Audience {
    const audience = this.#audiences.track(record.resource);
    if (record.turn === undefined) for (const trail of this.#trails) trail.planted(record, audience);
    return audience;
  }

  apply(event: WorldEvent, seq: number): void {
    this.#audiences.apply(event, seq);
    this.roster = afterEvent(this.roster, event);
  }

  /** The facts that have been planted, and that a person may not have now. */
  closedTo(person: string): KeyFact[] {
    return this.#trails.flatMap((trail) => (trail.sources.length > 0 && !trail.mayKnow(person) ? trail.fact : []));
  }
}
