// Compresses texts with the browser's built-in deflate. A packed text is in Base64.

/**
 * @param {BodyInit} bytes
 * @param {'CompressionStream' | 'DecompressionStream'} type TypeScript 4.8 declares neither.
 */
function throughZlib(bytes, type) {
  const Transform = /** @type {any} */ (window)[type];
  return new Response(/** @type {ReadableStream} */ (new Response(bytes).body).pipeThrough(new Transform('deflate')));
}

/** @param {string} text */
export async function packText(text) {
  const bytes = new Uint8Array(await throughZlib(text, 'CompressionStream').arrayBuffer());
  return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
}

/** @param {string} packed */
export function unpackText(packed) {
  return throughZlib(Uint8Array.from(atob(packed), letter => letter.charCodeAt(0)), 'DecompressionStream').text();
}
