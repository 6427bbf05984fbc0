export type OfflineState = "pending" | "ready" | "insecure" | "unsupported" | "failed";

/** Storing the whole app waits this long, so that it does not compete with the first picture. */
const FIRST_SCREEN_MS = 500;

/** Registers the service worker, and reports whether the app works offline and has an update. */
export class Offline {
  state: OfflineState = "pending";
  /** A newer version is downloaded whole. Nothing changes for this page until `applyUpdate`. */
  updateWaiting = false;

  #onChange: () => void;
  #registration?: ServiceWorkerRegistration;
  /** The worker that was in charge when this page's version was loaded. */
  #ownWorker?: ServiceWorker | null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const workers = availableWorkers();
    if (!workers) {
      this.state = isSecureContext ? "unsupported" : "insecure";
      return;
    }
    this.#ownWorker = workers.controller;
    this.#ownWorker?.postMessage("page-opened");
    workers.addEventListener("controllerchange", () => this.#refresh());

    // An installed app can stay open for days, and the browser looks for updates only on a load.
    const check = () => document.hidden || this.#check(workers);
    document.addEventListener("visibilitychange", check);
    addEventListener("focus", check);
    addEventListener("online", check);
    setTimeout(() => this.#check(workers), FIRST_SCREEN_MS);
  }

  /** Reloads this tab into the new version. Other tabs carry on with the one that they have. */
  applyUpdate(): void {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("take-over");
  }

  async #check(workers: ServiceWorkerContainer): Promise<void> {
    try {
      const registration = this.#registration = await workers.register("./sw.js");
      registration.onupdatefound = () => this.#refresh();
      this.#refresh();
      if (!registration.installing) await registration.update();
    } catch {
      // No network, or a certificate that the browser distrusts. What is installed still works.
      this.#refresh();
    }
  }

  #refresh(): void {
    const { installing, waiting, active } = this.#registration ?? {};
    for (const worker of [installing, waiting]) {
      if (worker) worker.onstatechange = () => this.#refresh();
    }
    const onItsWay = [installing, waiting].some((worker) => worker && worker.state !== "redundant");
    this.#ownWorker ??= active;
    this.state = this.#ownWorker ? "ready" : onItsWay ? "pending" : "failed";
    this.updateWaiting = !!active && (!!waiting || active !== this.#ownWorker);
    this.#onChange();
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
