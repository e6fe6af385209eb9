import assert from 'node:assert/strict';

const cell = new Int32Array(new SharedArrayBuffer(4));

/** A timer is too coarse for a write that takes a millisecond. */
export const sleep = (ms) => Atomics.wait(cell, 0, 0, ms);

export function waitFor(isSo) {
  for (const end = Date.now() + 60_000; !isSo(); sleep(0.1)) assert.ok(Date.now() < end, 'The host is stuck');
}

/** Picks the moments of one activity's kills. It learns how long that takes here, so that most fall inside it. */
export class Aim {
  constructor(
    private readonly random,
    private span,
  ) {}

  delay() {
    return this.random.between(0, this.span);
  }

  learn(wasInside) {
    this.span *= wasInside ? 1.07 : 0.75;
  }
}
