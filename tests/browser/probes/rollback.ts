import { FASTER, packCommand, SLOWER } from "../../../core/game/record.ts";
import { LiveRound } from "../../../web/net/live_round.ts";

/** Times rollbacks over `ms` of a round, each caused by another snake's command from that far back. */
globalThis.timeRollbacks = (reports, ms) =>
  reports.flatMap((report) => {
    let now = 0;
    const round = new LiveRound(report, "", 0, { now: () => now });
    now = round.certain.world.time + ms;
    round.update();
    return [FASTER, SLOWER].map((action) => {
      const command = packCommand(round.certain.stamp(1), action);
      const start = performance.now();
      round.hearTurn({ player: 1, command });
      return performance.now() - start;
    });
  });
