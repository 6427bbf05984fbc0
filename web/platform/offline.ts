export type OfflineState = "pending" | "ready" | "insecure" | "unsupported" | "failed";

/** Storing the whole app waits this long, so that it does not compete with the first picture. */
const FIRST_SCREEN_MS = 400;
/** The longest that accepting an update waits for the new worker. */
const HAND_OVER_MS = 3000;

/** Registers the service worker, and reports whether the app works offline and has an update. */
export class Offline {
  /** A newer version is downloaded whole. Nothing changes for this page until `applyUpdate`. */
  updateWaiting = false;
  /** This page came from the offline copy, so its lazy parts cost no download. */
  readonly isServing: boolean = !!availableWorkers()?.controller;

  #state: OfflineState = "pending";
  #updating = false;
  /** Whether a newer worker had taken over already, between the page's loading and this. */
  #isOutdated = false;
  #onChange: () => void;
  #registration?: ServiceWorkerRegistration;
  /** The worker that was in charge when this page's version was loaded. */
  #ownWorker?: ServiceWorker | null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const workers = availableWorkers();
    if (!workers) {
      this.#state = isSecureContext ? "unsupported" : "insecure";
      return;
    }
    this.#ownWorker = workers.controller;
    if (this.#ownWorker) this.#greet(this.#ownWorker);
    workers.addEventListener("controllerchange", () => this.#refresh());
    workers.onmessage = ({ data }: MessageEvent<OfflineState>) => {
      if (data === this.#state) return;
      this.#state = data;
      onChange();
    };

    // An installed app can stay open for days, and the browser looks for updates only on a load.
    const check = () => document.hidden || this.#check(workers);
    document.addEventListener("visibilitychange", check);
    addEventListener("focus", check);
    addEventListener("online", check);
    setTimeout(() => this.#check(workers), FIRST_SCREEN_MS);
  }

  /** Caches can be emptied without a sign, so "ready" is checked again whenever it is read. */
  get state(): OfflineState {
    if (this.#state === "ready") this.#checkFiles();
    return this.#state;
  }

  /** Reloads this tab into the new version. Other tabs carry on with the one that they have. */
  applyUpdate(): void {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    this.#updating = true;
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("take-over");
    // A download through the old worker holds the new one back. The update is then offered again.
    setTimeout(() => location.reload(), HAND_OVER_MS);
  }

  /** The greeting lets a worker drop other versions' files, so only its own pages may give it. */
  async #greet(worker: ServiceWorker): Promise<void> {
    const script = document.querySelector("script[type=module]")!.getAttribute("src")!;
    const page = await fetch("./").then((response) => response.text(), () => script);
    this.#isOutdated = !page.includes(script);
    if (this.#isOutdated) return this.#refresh();
    worker.postMessage("page-opened");
    // The browser may sit on the registration for seconds.
    worker.postMessage("check-files");
  }

  async #check(workers: ServiceWorkerContainer): Promise<void> {
    try {
      const registration = this.#registration = await workers.register("./sw.js");
      registration.onupdatefound = () => this.#refresh();
      this.#refresh();
      if (!registration.installing) await registration.update();
    } catch {
      // No network, or a certificate that the browser distrusts. What is installed still works.
      this.#registration ??= await workers.getRegistration().catch(() => undefined);
      this.#refresh();
    }
  }

  /** Only the worker knows which files it needs. It answers with the state. */
  #checkFiles(): void {
    // Waking the old worker as it hands over makes Chrome hold the new one back.
    if (!this.#updating) this.#registration?.active?.postMessage("check-files");
  }

  #refresh(): void {
    const { installing, waiting, active } = this.#registration ?? {};
    const [state, updateWaiting] = [this.#state, this.updateWaiting];
    for (const worker of [installing, waiting]) {
      if (worker) worker.onstatechange = () => this.#refresh();
    }
    const onItsWay = [installing, waiting].some((worker) => worker && worker.state !== "redundant");
    this.#ownWorker ??= active;
    if (!active) this.#state = onItsWay ? "pending" : "failed";
    else if (this.#state !== "ready") this.#checkFiles();
    const isReplaced = this.#isOutdated || active !== this.#ownWorker;
    this.updateWaiting = !!active && (!!waiting || isReplaced);
    if (state !== this.#state || updateWaiting !== this.updateWaiting) this.#onChange();
  }
}

function availableWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // The getter throws where site data is blocked.
    return undefined;
  }
}
