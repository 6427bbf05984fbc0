let address = "";

/** Hands the player a file. */
export function download(name: string, file: Blob): void {
  // The last file's address is kept until now, since a download may take its time to start.
  URL.revokeObjectURL(address);
  const link = document.createElement("a");
  link.href = address = URL.createObjectURL(file);
  link.download = name;
  link.click();
}
