/** What to say once text has been passed on. The system's own sheet needs no comment. */
export const PASSED = {
  sent: "",
  cancelled: "",
  copied: "Copied.",
  refused: "The text is selected: copy it from there.",
};

export const OPEN_LINK = {
  title: "Open a link",
  label: "Paste a link to a game or a replay",
  why: "A link that you tap may open in the browser, which keeps its own scores.",
  open: "Open",
  none: "There is no link to a game or a replay in that text.",
};
