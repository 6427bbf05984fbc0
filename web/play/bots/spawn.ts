export function spawnWorker(): Worker {
  const url = document.querySelector<HTMLMetaElement>("meta[name=bot-worker]")!.content;
  return new Worker(url, { type: "module" });
}
