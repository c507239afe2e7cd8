// Downloads and compiles WebAssembly. A program is always packed, so that it is small from any host. The format is
// zlib's, since a host may take a file in gzip's for one that the browser should unpack.
"use strict";
Object.assign(meridian, {
  async fetch(name) {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response;
  },
  // `onBytes` is told the length of each piece, once it has been unpacked.
  async compile(name, onBytes) {
    const counter = new TransformStream({
      transform(piece, stream) {
        onBytes?.(piece.length);
        stream.enqueue(piece);
      },
    });
    const { body } = await meridian.fetch(`${name}.packed`);
    const program = body.pipeThrough(new DecompressionStream("deflate")).pipeThrough(counter);
    return WebAssembly.compileStreaming(new Response(program, { headers: { "content-type": "application/wasm" } }));
  },
});
