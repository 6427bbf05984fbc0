/**
 * A browser that translates the page wraps each text in a `<font>` element. Lit goes on writing to
 * the `data` of whatever stands where its text did, so this lets that element take it. The browser
 * then translates the new words.
 */
export function surviveTranslation(): void {
  Object.defineProperty(HTMLFontElement.prototype, "data", {
    set(this: HTMLElement, text: string) {
      this.replaceWith(text);
    },
  });
}
