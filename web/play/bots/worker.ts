// Computer players think here, so that the page never waits for them.
import type { Question } from "./messages.ts";
import { createThinker } from "./thinker.ts";

const think = createThinker();

onmessage = ({ data }: MessageEvent<Question>) => postMessage(think(data));
