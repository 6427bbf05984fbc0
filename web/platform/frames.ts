type Task = (now: number) => void;

/** Games run first and boards paint after, so that a frame shows what it has just played. */
const stages = { run: new Set<Task>(), paint: new Set<Task>() };
let isAsked = false;

/**
 * Does a task once, at the next frame. This is the page's one frame loop, and it rests while nobody
 * asks. A painting asked for while games run is done in that same frame.
 */
export function onNextFrame(stage: keyof typeof stages, task: Task): void {
  stages[stage].add(task);
  if (!isAsked) requestAnimationFrame(runFrame);
  isAsked = true;
}

function runFrame(now: number): void {
  isAsked = false;
  for (const waiting of Object.values(stages)) {
    const tasks = [...waiting];
    waiting.clear();
    for (const task of tasks) task(now);
  }
}
