/** The service's counts. Anyone who can connect may read them, so they name no agent, person or tool. */
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Desk, Desks } from './desks.ts';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 1, 10, 60];

export class Metrics {
  readonly registry = new Registry();
  readonly decisions = new Counter({
    name: 'cordon_decisions_total',
    help: 'Decisions of the gate.',
    labelNames: ['decision'],
    registers: [this.registry],
  });
  readonly requests = new Histogram({
    name: 'cordon_request_seconds',
    help: 'Requests, and how long their answers took.',
    labelNames: ['route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  constructor(desks: Desks) {
    const gauge = (name: string, help: string, count: (desk: Desk) => number): Gauge =>
      new Gauge({
        name,
        help,
        registers: [this.registry],
        collect() {
          this.set(desks.total(count));
        },
      });
    gauge('cordon_sessions', 'Sessions that are held in memory.', ({ sessions }) => sessions);
    gauge('cordon_open_tickets', 'Permitted requests that have no outcome yet.', ({ permits }) => permits.size);
  }
}
