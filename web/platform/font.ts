/** Late enough for the first screen to have been painted and to have had the network to itself. */
const AFTER_MS = 100;

let isAsked = false;

/** Fetches the app's typeface, once. Until it comes, or if it cannot, the system's stands in. */
export function loadFont(): void {
  if (isAsked) return;
  isAsked = true;
  setTimeout(async () => {
    const face = new FontFace("Fredoka", "url(./fonts/fredoka.woff2)", { weight: "400 900" });
    document.fonts.add(face);
    await face.load().catch(() => {});
  }, AFTER_MS);
}
