// The boot script of index.html: asks for every file at once, and counts them as they arrive.
import { address, launch, prepare } from "./launch.js";
import { CUT_OFF, fail, progress } from "./status.js";

const STALLED = 20_000;

async function get(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new TypeError(`${path}: ${response.status}`);
  return response;
}

// Returns a function that adds a response's bytes to the progress as they arrive.
function counter() {
  const total = Object.values(BUILD.sizes).reduce((a, b) => a + b);
  let arrived = 0;
  let shown, stall;
  function report() {
    const percent = Math.min(Math.floor((100 * arrived) / total), 100);
    if (percent === shown) return;
    shown = percent;
    const say = (text) => progress(0.009 * percent, text);
    say(percent < 100 ? `Loading the game: ${percent}%` : "Waking up…");
    clearTimeout(stall);
    if (percent < 100) stall = setTimeout(say, STALLED, "Still loading: the connection is slow");
  }
  report();
  return async (response) => {
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; report()) arrived += chunk.value.length;
  };
}

// Files that are kept on the device come at once, and counting them would only take time.
function isKept() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

function download() {
  let arrived = 0;
  const count = isKept() ? () => progress(0.3 * ++arrived, "Waking up…") : counter();
  // The settings have no version in their name, so they are checked to be this page's own.
  const answers = new Map([[address(BUILD.config), get(BUILD.config, BUILD.configCheck)]]);
  answers.get(address(BUILD.config)).catch(() => fail(CUT_OFF));
  for (const href of BUILD.modules) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    link.onerror = () => fail(CUT_OFF);
    document.head.append(link);
  }
  for (const path of Object.keys(BUILD.sizes)) {
    const answer = get(path);
    answers.set(address(path), answer);
    answer.then(count).catch(() => fail(CUT_OFF));
  }
  return answers;
}

// Once fetched they are kept, so this page outlives its version on the server and in the cache.
let kept;
function extras() {
  kept ??= Promise.all(BUILD.extras.map(async (path) => (await get(path)).arrayBuffer()));
  kept.catch(() => (kept = null));
  return kept;
}

if (prepare(extras)) launch(download());
