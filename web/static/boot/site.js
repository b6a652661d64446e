// The boot script of index.html: asks for every file at once, and counts them as they arrive.
import { address, readFilesWith } from "./files.js";
import { launch, prepare } from "./launch.js";
import { CUT_OFF, _, fail, progress } from "./status.js";

const STALLED = 20_000;

async function get(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new TypeError(`${path}: ${response.status}`);
  return response;
}

// A *.bin is in gzip, unless the service worker has inflated it.
async function opened(path, response) {
  if (!path.endsWith(".bin") || response.headers.has("Inflated")) return response;
  const inflated = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await inflated.arrayBuffer());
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
    say(percent < 100 ? _("Loading the game: {percent}%", { percent }) : _("Waking up…"));
    clearTimeout(stall);
    if (percent < 100) stall = setTimeout(say, STALLED, _("Still loading: the connection is slow"));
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
  const count = isKept() ? () => progress((0.9 * ++arrived) / Object.keys(BUILD.sizes).length, _("Waking up…")) : counter();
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
    const counted = answer.then(count);
    const content = answer.then((response) => opened(path, response));
    answers.set(address(path), content);
    Promise.all([counted, content]).catch(() => fail(CUT_OFF));
  }
  return answers;
}

readFilesWith(async (path) => (await opened(path, await get(path))).arrayBuffer());
if (prepare()) launch(download());
