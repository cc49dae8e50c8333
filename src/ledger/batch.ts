import { digest } from '../format/digest.ts';
import type { Signer } from './signing.ts';
import type { LogTail } from './tail.ts';
import type { Head } from './write.ts';

/** Lines that continue a chain, to be written at once. */
export class Batch {
  readonly #at = new Date().toISOString();
  #text = '';
  #count: number;
  #hash: string;
  #sealed: boolean;

  constructor({ head, sealed }: LogTail) {
    this.#count = head.count;
    this.#hash = head.hash;
    this.#sealed = sealed;
  }

  get head(): Head {
    return { count: this.#count, hash: this.#hash };
  }

  get sealed(): boolean {
    return this.#sealed;
  }

  /** `entry` is a JSON object with no `seq`, `prev` or `at`. */
  add(entry: string): void {
    const line = `{"seq":${this.#count++},"prev":"${this.#hash}","at":"${this.#at}",${entry.slice(1)}`;
    this.#hash = digest(line);
    this.#text += `${line}\n`;
    this.#sealed = false;
  }

  seal(signer: Signer): void {
    if (this.#sealed) return;
    this.add(JSON.stringify({ type: 'checkpoint', ...signer({ seq: this.#count, prev: this.#hash, at: this.#at }) }));
    this.#sealed = true;
  }

  bytes(): Buffer {
    return Buffer.from(this.#text);
  }
}
