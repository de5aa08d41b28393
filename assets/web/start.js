// Loads the game with a progress bar, and smooths over what a page does differently from a window.

const loading = document.getElementById("loading");
const bar = loading.querySelector("progress");

function fail(message) {
  loading.hidden = false;
  bar.hidden = true;
  document.getElementById("message").textContent = message;
}

// A browser keeps sound off until it is resumed after a key or a tap.
const audioContexts = [];
window.AudioContext &&= class extends AudioContext {
  constructor(...options) {
    super(...options);
    audioContexts.push(this);
  }
};
for (const type of ["keydown", "pointerup"]) {
  addEventListener(type, () => audioContexts.forEach((context) => context.resume()), true);
}

// The game's window claims every key. The clipboard, reloading and full screen stay the browser's.
addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && /^Key[CXVRL]$/.test(event.code);
  if (shortcut || ["F11", "F12"].includes(event.key)) event.preventDefault = () => {};
}, true);

// A share link pasted over this one changes only the part after `#`, which loads nothing.
addEventListener("hashchange", () => location.reload());

// Chromium's phone emulation reports sizes in device pixels without its emulated density, and taps
// would land off target. Without that report, the window works the size out for itself.
new ResizeObserver(([page], observer) => {
  observer.disconnect();
  const reported = page.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - page.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}).observe(document.body);

async function start() {
  // Not a static import: that would run first, and keep the `AudioContext` from before it is wrapped.
  const [{ default: init }, response] = await Promise.all([import("./emberbros.js"), fetch("emberbros_bg.wasm")]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  }));
  // The type is set here because not every static host knows it.
  await init({ module_or_path: new Response(counted, { headers: { "Content-Type": "application/wasm" } }) });
  loading.hidden = true;
  document.getElementById("game").focus();
}

if (document.createElement("canvas").getContext("webgl2")) {
  start().catch((error) => fail(`The game could not be loaded: ${error.message}`));
} else {
  fail("Ember Brothers needs WebGL2, which this browser lacks or has turned off.");
}
