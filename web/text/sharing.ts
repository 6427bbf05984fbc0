/** What to say once text has been passed on. The system's own sheet needs no comment. */
export const PASSED = {
  sent: "",
  cancelled: "",
  copied: "Copied.",
  refused: "The text is selected: copy it from there.",
};

export const SEND_PICTURE = "Send picture";

export const OPEN_LINK = {
  title: "Open a link",
  label: "Paste a link to a game, a level or a replay",
  why: "A link that you tap may open in the browser, which keeps its own scores.",
  open: "Open",
  none: "There is no link to a game or a replay in that text.",
};

/** Why a link cannot be made or watched. */
export const LINK_PROBLEMS = {
  missing: "This is not a link to a replay.",
  "cut short": "This link was cut short. Ask for it again, and copy all of it.",
  altered: "This link was altered, so its game cannot be replayed.",
  newer: "This link was made by a newer version of Snake. Update the app to watch it.",
  "too large": "This game is too large for a link.",
  unsupported: "This browser is too old for such links.",
};

export const LEVEL_LINK_PROBLEMS = {
  ...LINK_PROBLEMS,
  altered: "This link was altered, so its level cannot be opened.",
  newer: "This link was made by a newer version of Snake. Update the app to play it.",
  "too large": "This level, with its winning run, is too large for a link.",
};
