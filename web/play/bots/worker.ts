// Computer players think here, so that the page never waits for them.
import { setTargets } from "../../../core/bots/targets.ts";
import type { Question, TargetsQuestion } from "./messages.ts";
import { createThinker } from "./thinker.ts";

const think = createThinker();

onmessage = ({ data }: MessageEvent<Question | TargetsQuestion>) =>
  postMessage("targetsOf" in data ? setTargets(data.targetsOf) : think(data));
