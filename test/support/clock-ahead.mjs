/** Preloaded into a command, so that a test need not wait for a deadline. It moves `Date.now` an hour ahead. */
const { now } = Date;
Date.now = () => now() + 3_600_000;
