/** Fetches the app's typeface. Until it comes, or if it cannot, the system's stands in. */
export function loadFont(): void {
  const face = new FontFace("Fredoka", "url(./fonts/fredoka.woff2)", { weight: "400 900" });
  // Adding it before it has come would lay the page out once more, for nothing.
  face.load().then(() => {
    document.fonts.add(face);
    document.fonts.dispatchEvent(new Event("loadingdone"));
  }, () => {});
}
