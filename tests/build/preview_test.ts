import { placePreview } from "../../web/build/preview.ts";
import { assert, assertEquals, assertThrows } from "../assert.ts";
import { builtFiles } from "../browser/harness/site.ts";

const files = await builtFiles();
const text = (path) => new TextDecoder().decode(files.get(path));
const page = text("index.html");
const pictureIn = (html) => html.match(/"og:image" content="([^"]*)"/)[1];

Deno.test("the preview's picture is in the site, and is not stored for offline", () => {
  const path = pictureIn(page).replace("./", "");
  assert(files.has(path) && !text("sw.js").includes(path));
});

Deno.test("SITE_URL makes the picture's address whole, and changes nothing else", () => {
  for (const site of ["https://host.test/games/snake", "https://host.test/games/snake/"]) {
    const placed = placePreview(page, site);
    assertEquals(pictureIn(placed), "https://host.test/games/snake/screenshots/wide.png");
    assertEquals(placed.replace(pictureIn(placed), pictureIn(page)), page);
  }
  for (const site of ["host.test/snake", "ftp://host.test/", "https://host.test/?a=1"]) {
    assertThrows(() => placePreview(page, site), Error, site);
  }
});
