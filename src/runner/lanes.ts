/** Works through `items` in order, `count` at once. A lane ends when `goesOn` says so, and leaves the rest to the others. */
export async function inLanes<Item>(
  items: readonly Item[],
  count: number,
  work: (item: Item) => Promise<void>,
  goesOn = (): boolean => true,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length && goesOn()) await work(items[next++] as Item);
  };
  await Promise.all(Array.from({ length: count }, lane));
}
