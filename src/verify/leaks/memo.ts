/** Computes a value on first use. */
export function lazy<T>(compute: () => T): () => T {
  let box: { value: T } | undefined;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}

/** Remembers a pure function's results, and starts afresh once its keys come to `budget` characters. */
export function memo<T extends NonNullable<unknown>>(budget: number, compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  let spent = 0;
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    if (spent > budget) {
      results.clear();
      spent = 0;
    }
    if (key.length <= budget) {
      results.set(key, result);
      spent += key.length;
    }
    return result;
  };
}
