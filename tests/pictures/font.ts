// Cuts the app's typeface down to the characters that its words use.
import { Buffer } from "node:buffer";
import subsetFont from "subset-font";

const folder = new URL("../../web/static/fonts/", import.meta.url);
const from = (file: string) =>
  Deno.readFile(new URL(import.meta.resolve(`@fontsource/fredoka/${file}`)));

const ascii = Array.from({ length: 95 }, (_, n) => String.fromCharCode(32 + n)).join("");
const whole = Buffer.from(await from("files/fredoka-latin-600-normal.woff2"));
const subset = await subsetFont(whole, `${ascii}’“”–−×·…\u00a0`, {
  targetFormat: "woff2",
  keepFeatures: ["kern"],
});
await Deno.mkdir(folder, { recursive: true });
await Deno.writeFile(new URL("fredoka.woff2", folder), subset);
await Deno.writeFile(new URL("OFL.txt", folder), await from("LICENSE"));
console.log(`${whole.length} bytes cut to ${subset.length}`);
