type Task = (now: number) => void;

/** Games run first and boards paint after, so that a frame shows what it has just played. */
const stages = { run: new Set<Task>(), paint: new Set<Task>() };
const FRAME_MS = 16;
let isAsked = false;
let hasPutOff = false;

/**
 * Does a task once, at the next frame. This is the page's one frame loop, and it rests while nobody
 * asks. A painting asked for while games run is done in that same frame, if there is time.
 */
export function onNextFrame(stage: keyof typeof stages, task: Task): void {
  stages[stage].add(task);
  if (!isAsked) requestAnimationFrame(runFrame);
  isAsked = true;
}

function runFrame(now: number): void {
  isAsked = false;
  const start = performance.now();
  for (const task of take(stages.run)) task(now);
  // Filing a result can use up a frame. The next is then due at once, and input is heard first.
  hasPutOff = !hasPutOff && performance.now() - start > FRAME_MS;
  for (const task of take(stages.paint)) hasPutOff ? onNextFrame("paint", task) : task(now);
}

function take(waiting: Set<Task>): Task[] {
  const tasks = [...waiting];
  waiting.clear();
  return tasks;
}
