/** Thrown where the gate cannot work out what a request would do. The message holds none of the request's own text. */
export class Unclear extends Error {}
