import { dailyLine } from "../../../../web/text/daily.ts";
import { assertEquals } from "../../../assert.ts";

const moduleUrl = (path) => JSON.stringify(import.meta.resolve(`../../../../${path}`));

/** The local dates of some moments, and their streak. A time zone belongs to a whole process. */
function playIn(zone, moments, earlier = []) {
  const script = `
    import { localDate } from ${moduleUrl("web/platform/local_date.ts")};
    import { streak } from ${moduleUrl("core/game/daily.ts")};
    const dates = ${JSON.stringify(moments)}.map((moment) => localDate(new Date(moment)));
    const { current } = streak([...${JSON.stringify(earlier)}, ...dates], dates.at(-1));
    console.log(JSON.stringify({ dates, current }));`;
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["eval", "--no-config", script],
    env: { TZ: zone },
    stderr: "inherit",
  }).outputSync();
  return JSON.parse(new TextDecoder().decode(stdout));
}

// Windows takes its time zone from the system alone.
const ignore = Deno.build.os === "windows";

Deno.test("a day of 23 or 25 hours is one day", { ignore }, () => {
  const spring = ["2026-03-08T04:59Z", "2026-03-08T05:00Z", "2026-03-09T04:00Z"];
  assertEquals(playIn("America/New_York", spring), {
    dates: ["2026-03-07", "2026-03-08", "2026-03-09"],
    current: 3,
  });
  const autumn = ["2026-11-01T04:00Z", "2026-11-02T04:59Z", "2026-11-02T05:00Z"];
  assertEquals(playIn("America/New_York", autumn), {
    dates: ["2026-11-01", "2026-11-01", "2026-11-02"],
    current: 2,
  });
});

Deno.test("flying west into yesterday keeps the streak", { ignore }, () => {
  const { dates } = playIn("Pacific/Auckland", ["2026-06-29T20:00Z", "2026-06-30T20:00Z"]);
  assertEquals(dates, ["2026-06-30", "2026-07-01"]);
  assertEquals(playIn("Pacific/Honolulu", ["2026-07-01T06:00Z"], dates), {
    dates: ["2026-06-30"],
    current: 2,
  });
});

Deno.test("the line to share ends in the address, and names a streak from two days on", () => {
  const url = "https://example.org/";
  const report = { date: "2026-05-01", score: 1, attempts: 1, streak: 1 };
  assertEquals(dailyLine(report, url), `🐍 Snake daily 2026-05-01: 1 point, 1 attempt\n${url}`);
  assertEquals(
    dailyLine({ ...report, score: 31, attempts: 3, streak: 2, targets: [13, 25, 42] }, url),
    `🐍 Snake daily 2026-05-01: 31 points, 3 attempts, 2 days in a row\n🟩🟩🥉🟩🟩🥈🟩🐍⬜ 11 to gold\n${url}`,
  );
});

Deno.test("the emoji row shows a medal from its very score, and not a point before", () => {
  const row = (score) => dailyLine({ date: "", score, targets: [13, 25, 42] }, "").split("\n")[1];
  assertEquals([0, 12, 13, 41, 42, 99].map(row), [
    "🐍⬜⬜⬜⬜⬜⬜⬜⬜ 13 to bronze",
    "🟩🟩🐍⬜⬜⬜⬜⬜⬜ 1 to bronze",
    "🟩🟩🥉🐍⬜⬜⬜⬜⬜ 12 to silver",
    "🟩🟩🥉🟩🟩🥈🟩🟩🐍 1 to gold",
    "🟩🟩🥉🟩🟩🥈🟩🟩🥇",
    "🟩🟩🥉🟩🟩🥈🟩🟩🥇",
  ]);
});
