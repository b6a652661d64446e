// Runs before Python is there: shows a picture of the screen, notes what people do, shows progress.
// BUILD is supplied by the site build.
const app = document.getElementById("app");
const waking = document.getElementById("waking");
const KEY = "lucky7:screen:";
const DOUBLE_TAP = 350;

const shown = new Map(); // each route's nodes, with whatever has been typed into them
const touched = new Set();
let taps = [];
let awake = false;
let lastTap = { control: null, time: 0 };

const route = () => location.hash.replace(/^#\/?/, "");
const slot = (name) => KEY + name.split("/")[0];

function picture(name) {
  if (!shown.has(name)) {
    let html = document.querySelector(`template[data-route="${CSS.escape(name)}"]`)?.innerHTML;
    try {
      const last = JSON.parse(localStorage.getItem(slot(name)));
      if (last.build === BUILD.id && last.route === name) html = last.html;
    } catch {
      // Nothing was remembered, or storage is blocked: the built picture will do.
    }
    if (!html) return null;
    shown.set(name, document.createRange().createContextualFragment(html).firstElementChild);
  }
  return shown.get(name);
}

function show() {
  if (awake) return;
  taps = [];
  const screen = picture(route());
  app.replaceChildren(...(screen ? [screen] : []));
  for (const control of app.querySelectorAll(".queued")) control.classList.remove("queued");
  document.documentElement.classList.toggle("asleep", route().startsWith("game/"));
}

function tapped(event) {
  const control = event.target.closest("button[data-act]");
  if (awake || !control) return;
  const action = control.dataset.act;
  const again = control === lastTap.control && event.timeStamp - lastTap.time < DOUBLE_TAP;
  lastTap = { control, time: event.timeStamp };
  if (again && control.classList.contains("main")) return;
  const [verb, destination = ""] = action.split(" ");
  if (verb === "go" && !taps.length && picture(destination)) {
    history.pushState("", "", destination ? `#/${destination}` : location.href.split("#")[0]);
    show();
    return;
  }
  taps.push([action, control.closest("main").dataset.at ?? ""]);
  control.classList.add("queued");
  waking.classList.add("awaited");
}

function fields() {
  const values = {};
  for (const [name, screen] of shown) {
    for (const field of screen.querySelectorAll("[name]")) {
      if (!touched.has(field) || (field.type === "radio" && !field.checked)) continue;
      values[name] ??= {};
      values[name][field.name] = field.type === "checkbox" && !field.checked ? "" : field.value;
    }
  }
  return values;
}

function progress(part, text) {
  waking.querySelector("progress").value = part;
  waking.querySelector("span").textContent = text;
}

function fail(text) {
  if (awake || waking.classList.contains("failed")) return;
  waking.className = "failed";
  waking.setAttribute("role", "alert");
  waking.textContent = text;
}

// The large files are asked for at once and counted as they arrive; PyScript is handed the answers.
function download() {
  const fetchNow = window.fetch.bind(window);
  const early = new Map();
  const total = Object.values(BUILD.sizes).reduce((a, b) => a + b);
  let arrived = 0;
  async function count(response) {
    if (!response.ok) throw new Error(response.status);
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      arrived += chunk.value.length;
      if (waking.classList.contains("failed")) continue;
      const part = Math.min(arrived / total, 1);
      progress(0.9 * part, part < 1 ? `Loading the game: ${Math.floor(part * 100)}%` : "Waking up…");
    }
  }
  for (const name of Object.keys(BUILD.sizes)) {
    const address = new URL(name, location.href).href;
    early.set(address, fetchNow(address));
    early.get(address).then(count).catch(() => fail(BUILD.cutOff));
  }
  window.fetch = (request, options) => {
    const address = new URL(request.url ?? request, location.href).href;
    const answer = early.get(address) ?? fetchNow(request, options);
    early.delete(address);
    return answer;
  };
}

window.lucky7 = {
  remember(name, html) {
    try {
      localStorage.setItem(slot(name), JSON.stringify({ build: BUILD.id, route: name, html }));
    } catch {
      // It is only a picture.
    }
  },
  handOver() {
    awake = true;
    waking.remove();
    document.documentElement.classList.remove("asleep");
    return JSON.stringify({ fields: fields(), taps });
  },
  async extras() {
    const response = await fetch(BUILD.extras);
    if (!response.ok) throw new Error(response.status);
    return response.arrayBuffer();
  },
};

document.addEventListener("click", tapped);
document.addEventListener("input", (event) => awake || touched.add(event.target));
addEventListener("hashchange", show);
addEventListener("error", () => fail(BUILD.cutOff), true);
addEventListener("unhandledrejection", () => fail(BUILD.cutOff));
show();
download();
