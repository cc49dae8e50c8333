/** Preloaded into a command, so that a test need not wait. It moves `Date.now` ahead by an hour, or by `?days=N`. */
const { now } = Date;
const days = new URL(import.meta.url).searchParams.get('days');
Date.now = () => now() + (days ? days * 86_400_000 : 3_600_000);
