// Whether the page grows, over 200 games in a row.
import { hurryFrames, playGames } from "./in_page.ts";
import { startPhone } from "./phone.ts";
import type { Row } from "./row.ts";

const GAMES = 200;
/** By then the list of ended games is as long as it gets. */
const WARM_UP = 200;

export default async function (): Promise<Row[]> {
  await using phone = await startPhone();
  const hurry = (page) => page.addInitScript(hurryFrames);
  const rows: Row[] = [];
  // Classic has a seed, since a new best would put confetti on only one of the two results.
  for (
    const [name, address] of [["Classic", "?mode=classic&seed=1"], [
      "Four snakes",
      "?mode=duel&players=4&rival=easy&twists=walls&width=12&height=12",
    ]]
  ) {
    const [before, after] = await phone.on(address, 1, growth, hurry);
    const kilobytes = (bytes) => Math.round(bytes / 1000);
    rows.push({
      what: `${name}: the page before and after ${GAMES} games`,
      measured: `data ${kilobytes(before.heap)} to ${kilobytes(after.heap)} KB, ` +
        `nodes ${before.nodes} to ${after.nodes}, listeners ${before.listeners} to ${after.listeners}`,
      target: "flat: none up by more than 5%",
      met: Object.keys(before).every((name) => after[name] <= 1.05 * before[name]),
    });
  }
  return rows;
}

async function growth(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  const readings = [];
  for (const games of [WARM_UP, GAMES]) {
    await page.evaluate(playGames, games);
    const heap = await sizeOfData(cdp);
    const { metrics } = await cdp.send("Performance.getMetrics");
    const [nodes, listeners] = ["Nodes", "JSEventListeners"]
      .map((name) => metrics.find((metric) => metric.name === name).value);
    readings.push({ heap, nodes, listeners });
  }
  return readings;
}

/** The heap after a collection, without compiled code: the optimiser goes on adding to that. */
async function sizeOfData(cdp): Promise<number> {
  let text = "";
  const gather = ({ chunk }) => text += chunk;
  cdp.on("HeapProfiler.addHeapSnapshotChunk", gather);
  await cdp.send("HeapProfiler.takeHeapSnapshot");
  cdp.off("HeapProfiler.addHeapSnapshotChunk", gather);
  const { nodes, snapshot: { meta: { node_fields: fields, node_types: [types] } } } = JSON.parse(
    text,
  );
  const [type, size] = ["type", "self_size"].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[nodes[node + type]] !== "code") bytes += nodes[node + size];
  }
  return bytes;
}
