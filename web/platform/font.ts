/** Fetches the app's typeface. Until it comes, or if it cannot, the system's stands in. */
export function loadFont(): void {
  const face = new FontFace("Fredoka", "url(./fonts/fredoka.woff2)", { weight: "400 900" });
  document.fonts.add(face);
  face.load().catch(() => {});
}
