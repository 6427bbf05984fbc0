import { Offline } from "./platform/offline.ts";

const offline = new Offline(() => document.body.dataset.offline = offline.state);
document.querySelector("snake-app")?.setAttribute("phase", "ready");
