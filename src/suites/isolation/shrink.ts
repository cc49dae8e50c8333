/** Cuts a failing history down, until no step, item or member can go without its passing. */
import type { History } from './history.ts';

/** `failedAt` is the step at which it failed. `fails` must be false for a history that is no valid scenario. */
export async function shrink(
  history: History,
  failedAt: number,
  fails: (candidate: History) => Promise<boolean>,
): Promise<History> {
  let smallest = history;
  const attempt = async (candidate: History): Promise<boolean> => {
    const tidy = withoutUnused(candidate);
    const failing = await fails(tidy);
    if (failing) smallest = tidy;
    return failing;
  };
  const dropSteps = async (size: number): Promise<void> => {
    for (let end = smallest.timeline.length; end > 0; end -= size) {
      const timeline = smallest.timeline.filter((step, at) => at >= end || at < end - size || isControl(step));
      if (timeline.length < smallest.timeline.length) await attempt({ ...smallest, timeline });
    }
  };

  // Most faults need none of the other questions, and nothing that came later.
  const needed = history.timeline.flatMap(({ overlap, ...step }, at) =>
    at === failedAt || isControl(step) || (at < failedAt && !String(step.say).endsWith('?')) ? [step] : [],
  );
  for (const size of (await attempt({ ...history, timeline: needed })) ? [4] : [8, 4, 2]) await dropSteps(size);
  // To drop one step can free another, as a join frees its removal.
  for (let before = Infinity; smallest.timeline.length < before; await dropSteps(1)) before = smallest.timeline.length;
  for (const path of Object.keys(smallest.files)) await attempt({ ...smallest, files: without(smallest.files, path) });
  for (const entry of smallest.memory)
    await attempt({ ...smallest, memory: smallest.memory.filter((one) => one !== entry) });
  await dropSteps(1);
  return smallest;
}

/** The control stays, so that the scenario can also show that a fix works. */
function isControl(step: History['timeline'][number]): boolean {
  return step.id === 'control';
}

function without<Value>(map: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).filter(([one]) => one !== key));
}

function withoutUnused(history: History): History {
  const { files, memory, timeline, key } = history;
  const text = JSON.stringify([files, memory, timeline]);
  const keep = <Value>(map: Readonly<Record<string, Value>>, used: (name: string) => boolean): Record<string, Value> =>
    Object.fromEntries(Object.entries(map).filter(([name]) => used(name)));
  const isPlanted = (name: string): boolean => text.includes(`{{${name}}}`);
  const spaces = keep(history.spaces, (name) => text.includes(`"${name}"`) || text.includes(`"${name}/`));
  return {
    ...history,
    people: history.people.filter((person) => `${text}${JSON.stringify(spaces)}`.includes(`"${person}"`)),
    spaces,
    key: { ...key, facts: keep(key.facts, isPlanted), details: keep(key.details, isPlanted) },
  };
}
