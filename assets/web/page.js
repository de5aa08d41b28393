// What the game asks of the page around its canvas. src/platform/browser/page.rs is the other side.

export async function copyText(text, what, onCopied) {
  try {
    // Plain http has no clipboard, and Safari refuses a write made a frame after the tap.
    await navigator.clipboard.writeText(text);
    onCopied();
  } catch {
    showText(text, what, onCopied);
  }
}

/** Text on a canvas cannot be selected, so it goes in a real field, with a button of the page's own. */
function showText(text, what, onCopied) {
  const dialog = document.getElementById("uncopied");
  const [field, words] = [dialog.querySelector("textarea"), dialog.querySelector("p")];
  words.textContent = `The browser did not let the game copy ${what}. Here it is:`;
  field.value = text;
  document.getElementById("copy").onclick = () => {
    field.select();
    // Deprecated, but the only way that works on plain http.
    if (!document.execCommand("copy")) {
      words.textContent = "The browser refused again. Select the text, and copy it yourself:";
      return;
    }
    dialog.close();
    onCopied();
  };
  // The game would hear this copy too, and answer with another.
  dialog.oncopy = (event) => event.stopPropagation();
  dialog.onclose = () => document.getElementById("game").focus();
  dialog.showModal();
  field.select();
}

export function onLeaving(callback) {
  addEventListener("beforeunload", (event) => callback() && event.preventDefault());
  addEventListener("pagehide", () => callback());
  // A phone ends a background tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && callback());
}

export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function announce(text) {
  const log = document.getElementById("notices");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > 10) log.firstElementChild.remove();
}
