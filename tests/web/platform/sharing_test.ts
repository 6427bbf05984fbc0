import { sendText } from "../../../web/platform/sharing.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a share that fails is copied, unless the player closed the sheet", async () => {
  const failing = (name) => () => Promise.reject(new DOMException("", name));
  const cases = [
    [() => Promise.resolve(), true, "sent", []],
    [failing("AbortError"), true, "cancelled", []],
    [failing("NotAllowedError"), true, "copied", ["link"]],
    [undefined, true, "copied", ["link"]],
    [failing("DataError"), false, "refused", []],
  ];
  try {
    for (const [share, canCopy, ...expected] of cases) {
      const copied = [];
      Object.assign(navigator, {
        share,
        clipboard: canCopy && { writeText: (text) => copied.push(text) },
      });
      assertEquals([await sendText("link"), copied], expected);
    }
  } finally {
    delete navigator.share;
    delete navigator.clipboard;
  }
});
