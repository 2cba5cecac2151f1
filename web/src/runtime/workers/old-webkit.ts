// Keeps Pyodide off wasm-gc in WebKit before 26, where it can crash the page (WebKit bug 293113).
//
// Pyodide has two small wasm-gc modules, and uses JavaScript in place of one that does not compile.
// It compiles the first as it is imported, so import this before it.

const { userAgent } = navigator;
const isWebKit = userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");
// Other browsers on an iPhone do not give Safari's version, and so count as old.
const version = Number(/Version\/(\d+)/.exec(userAgent)?.[1] ?? 0);

// What those two modules export. Larger ones are not searched.
const EXPORTS = /JsvError_Check|trampoline_call/;
const MOST_BYTES = 2000;

function refuseGc(bytes: AllowSharedBufferSource): void {
  if (bytes.byteLength < MOST_BYTES && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe here");
  }
}

if (isWebKit && version < 26) {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
