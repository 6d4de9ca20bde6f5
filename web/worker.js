// A worker's first message is the address of the page's glue and its compiled module. Rust takes over from there.
self.onmessage = (/** @type {MessageEvent<[string, WebAssembly.Module]>} */ { data: [glue, compiled] }) => {
  import(glue).then((wasm) => wasm.default({ module_or_path: compiled })).catch(reportError);
};
