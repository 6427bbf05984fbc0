/** Why the app is not stored, by the state of its offline copy. */
export const OFFLINE_REASONS: Record<string, string | undefined> = {
  insecure:
    "This address is plain HTTP. You can play, but browsers neither install nor store such a page.",
  unsupported: "This browser or private window cannot store the game, so it needs a connection.",
  failed: "The game could not be stored on this device. That needs a connection, free space, " +
    "and HTTPS with a certificate that this device trusts.",
};

export const INSTALL = {
  button: "Install",
  offer: "Keep Snake on your home screen, and play offline.",
  ios: "To install, tap Share, then Add to Home Screen. The installed app keeps its own scores: " +
    "move them with Export and Import in Settings.",
  other: "To install, look for Install or Add to Home screen in the browser’s menu.",
};
