/** The bytes as base64, with what both Node.js and a browser have. */
export function toBase64(bytes: Uint8Array): string {
  // A call takes only so many arguments.
  const CHUNK = 8192;
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}
