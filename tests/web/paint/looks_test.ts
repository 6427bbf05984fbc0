import { PRIZES } from "../../../web/data/prizes.ts";
import { DEFAULT_CHOICE, lookFor } from "../../../web/paint/look.ts";
import { FOODS, GARDENS, SNAKES } from "../../../web/paint/looks/catalog.ts";
import { FOOD_NAMES, GARDEN_NAMES, SNAKE_NAMES } from "../../../web/text/looks.ts";
import { assert, assertEquals } from "../../assert.ts";

const BY_DAY = { dark: false, forced: false, calm: false };
const look = (choice, taste) => lookFor({ ...DEFAULT_CHOICE, ...choice }, { ...BY_DAY, ...taste });

/** As WCAG defines it. */
function contrast(...colours) {
  const [light, dark] = colours.map((colour) => {
    const parts = colour.length > 4 ? colour.match(/\w\w/g) : colour.match(/\w/g).map((d) => d + d);
    const [red, green, blue] = parts.map((part) =>
      ((parseInt(part, 16) / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }).sort((a, b) => b - a);
  return light / dark;
}

Deno.test("the default look needs no loading, and is the same object each time", () => {
  for (const taste of [{}, { dark: true }, { calm: true }]) {
    assertEquals(look({ original: true }, taste).skins.length, 4);
    assert(look({}, taste) === look({}, taste));
  }
});

Deno.test("an unknown id counts as the default, and leaves the other choices alone", async () => {
  assertEquals(
    await look({ snake: "constructor", food: "", garden: "moon" }).then((
      { skins, ground },
    ) => [skins.map(({ body }) => body), ground]),
    [look().skins.map(({ body }) => body), look().ground],
  );
  assertEquals((await look({ snake: "later", garden: "snow" })).frame, GARDENS.snow.light.frame);
});

Deno.test("every look has a name, and a good choice is free", () => {
  const parts = [
    ["snake", SNAKES, SNAKE_NAMES, 6],
    ["food", FOODS, FOOD_NAMES, 2],
    ["garden", GARDENS, GARDEN_NAMES, 3],
  ];
  for (const [part, table, names, free] of parts) {
    assertEquals(Object.keys(table), Object.keys(names));
    const prizes = PRIZES.filter((prize) => prize.part === part).map(({ id }) => id);
    assert(prizes.every((id) => id in table && id !== "lcd"));
    assertEquals(Object.keys(table).length - prizes.length, free);
  }
});

Deno.test("the four snakes of a game differ in pattern, and stand out from any garden", async () => {
  for (const snake in SNAKES) {
    for (const garden in GARDENS) {
      for (const dark of [false, true]) {
        const { skins, ground } = await look({ snake, garden }, { dark });
        const what = `${snake} in ${garden}, ${dark ? "dark" : "light"}`;
        assertEquals(new Set(skins.map(({ pattern }) => pattern)).size, 4, what);
        if (garden !== "lcd") assertEquals(new Set(skins.map(({ body }) => body)).size, 4, what);
        for (const { body, rim } of skins) {
          for (const square of ground) {
            assert(
              Math.max(contrast(body, square), contrast(rim, square)) >= 3,
              `${body} of ${what}`,
            );
          }
        }
      }
    }
  }
  assertEquals(new Set(look({}, { forced: true }).skins.map(({ pattern }) => pattern)).size, 4);
});

Deno.test("every food has its dots for the LCD", async () => {
  const drawings = new Set();
  for (const food in FOODS) drawings.add((await look({ food, garden: "lcd" })).food.parts[0][1]);
  assertEquals(drawings.size, Object.keys(FOODS).length);
});
