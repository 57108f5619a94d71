// The xz-decompress package, which scripts/web wraps as a module.

export class XzReadableStream extends ReadableStream<Uint8Array> {
  constructor(packed: ReadableStream<Uint8Array>);
}
