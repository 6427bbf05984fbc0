export const PERSISTENCE = {
  kept: "This browser keeps your scores and games until you clear them.",
  "while there is room": "This browser may clear your scores and games if the device runs short " +
    "of space. Installing the app, or an export, keeps them safe.",
  "seven days": "Safari deletes your scores and games after seven days without a visit. " +
    "Add Snake to the Home Screen or Dock to keep them, or export them in Settings.",
};

export const ASK_TO_PERSIST = "Ask to keep them";
export const PERSIST_REFUSED = "The browser said no.";
