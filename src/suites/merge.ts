/** Lays one piece of scenario data over another, and fills in its variables. Every value keeps its file and line. */
import { CordonError } from '../format/errors.ts';
import { copyPlace, placeOf } from '../format/places.ts';
import { suggest } from '../format/suggest.ts';

export type Layer = Readonly<Record<string, unknown>>;

const VARIABLE = /<<([\w-]+)>>/g;
const MAX_DEPTH = 8;

function isMap(value: unknown): value is Layer {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Maps are merged, and all else is replaced. A null removes a key, and `key+` adds to a list or a text. */
export function merged(base: Layer, top: Layer): Layer {
  const result: Record<string, unknown> = { ...base };
  for (const key of Object.keys(base)) copyPlace(base, key, result);
  for (const [written, value] of Object.entries(top)) {
    const key = written.replace(/\+$/, '');
    const below = result[key];
    if (value === null) delete result[key];
    else if (key !== written) result[key] = joined(below, value);
    else result[key] = isMap(value) ? merged(isMap(below) ? below : {}, value) : value;
    copyPlace(top, written, result, key);
  }
  return result;
}

function joined(below: unknown, value: unknown): unknown {
  if (below === undefined) return value;
  return Array.isArray(below) ? below.concat(value) : `${String(below).trimEnd()}\n${value}`;
}

/** Fills each `<<name>>`, in keys too. A value that is nothing but a variable takes on its type. */
export function expanded(data: Layer, variables: Layer, file: string): Layer {
  function expand(value: unknown, place: () => string, depth: number): unknown {
    const lookUp = (name: string): unknown => {
      if (Object.hasOwn(variables, name) && depth < MAX_DEPTH) return expand(variables[name], place, depth + 1);
      const cause = depth < MAX_DEPTH ? `has no value. ${suggest(name, Object.keys(variables))}` : 'refers to itself.';
      throw new CordonError('input', `${place()}: in ${data.id}, <<${name}>> ${cause}`);
    };
    if (typeof value === 'string') {
      const [, whole] = /^<<([\w-]+)>>$/.exec(value) ?? [];
      return whole ? lookUp(whole) : value.replace(VARIABLE, (_, name: string) => String(lookUp(name)));
    }
    if (typeof value !== 'object' || value === null) return value;
    const result = Array.isArray(value) ? [] : {};
    for (const [key, inner] of Object.entries(value)) {
      const here = (): string => placeOf(file, value, [key]);
      const name = String(expand(key, here, depth));
      if (Object.hasOwn(result, name))
        throw new CordonError('input', `${here()}: in ${data.id}, the key "${name}" stands twice.`);
      Reflect.set(result, name, expand(inner, here, depth));
      copyPlace(value, key, result, name);
    }
    return result;
  }
  return expand(data, () => file, 0) as Layer;
}
