// Until Python is there: shows a picture of the screen, and notes what people do with it.
import { fetchCatalogue } from "./catalogue.js";
import { fetchPictures, picture, shownSoFar } from "./pictures.js";
import { awaited, failed, finish } from "./status.js";

const app = document.getElementById("app");
const DOUBLE_TAP = 350;
const COMPOSING = 229; // Safari ends a composition with an Enter that only this code gives away

const touched = new Set();
let taps = [];
let awake = false;
let lastTap = { control: null, time: 0 };

const route = () => location.hash.replace(/^#\/?/, "");
const position = () => app.firstElementChild && (app.firstElementChild.dataset.at ?? "");
const isGame = (name) => /^(game\/|daily)/.test(name);

function show() {
  if (awake) return;
  taps = [];
  // Keys that were down for those taps must not stay down.
  for (const name of shownSoFar().keys()) if (isGame(name)) shownSoFar().delete(name);
  document.documentElement.classList.remove("behind");
  const screen = picture(route());
  app.replaceChildren(...(screen ? [screen] : []));
  for (const control of app.querySelectorAll(".queued")) control.classList.remove("queued");
  document.documentElement.classList.toggle("asleep", isGame(route()));
  awaited(!screen);
}

function tapped(event) {
  const control = event.target.closest("button[data-act]");
  if (awake || !control || failed()) return;
  const action = control.dataset.act;
  const again = control === lastTap.control && event.timeStamp - lastTap.time < DOUBLE_TAP;
  lastTap = { control, time: event.timeStamp };
  if (again && control.matches(".main, [aria-pressed]")) return;
  if (!taps.length && follow(action)) return;
  note(action);
  answer(control);
}

// Keeps an action for Python. A score that is being typed shows meanwhile.
function note(action) {
  taps.push([action, position()]);
  awaited(true);
  const [verb, sign] = action.split(" ");
  const field = app.querySelector("[data-digits]");
  if (field) field.value = { key: field.value + sign, erase: field.value.slice(0, -1) }[verb] ?? "";
}

// On the scoreboard a real keyboard types scores, one hand after another.
function scoreTyped(event) {
  const field = app.querySelector("[data-digits]");
  if (awake || !field || event.ctrlKey || event.metaKey || event.altKey) return;
  const own = { Backspace: "erase", Enter: field.value && field.dataset.enter, "-": "key −" };
  const action = /^[\d+]$/.test(event.key) ? `key ${event.key}` : own[event.key];
  if (!action) return;
  event.preventDefault();
  note(action);
}

// Goes where a control leads, if there is a picture of it.
function follow(action) {
  const [verb, destination = ""] = action.split(" ");
  if (verb !== "go" || !picture(destination)) return false;
  history.pushState("", "", destination ? `#/${destination}` : location.href.split("#")[0]);
  show();
  return true;
}

// A card's key goes down or comes up. What the cards are worth is for Python to say.
function answer(control) {
  document.documentElement.classList.add("behind");
  if (control.matches("[data-card][aria-pressed]")) {
    control.setAttribute("aria-pressed", control.getAttribute("aria-pressed") !== "true");
    return;
  }
  control.classList.add("queued");
  if (control.dataset.act.startsWith("open ")) return;
  // The keys may now stand for another hand, of which nothing is known.
  for (const key of app.querySelectorAll("[data-card][aria-pressed]")) {
    key.setAttribute("aria-pressed", false);
  }
}

function shortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  if (awake || modified || event.target.matches("input[type=text], select")) return;
  const digits = /^\d$/.test(event.key) && app.querySelector("[data-digits]");
  if (digits) return digits.focus();
  app.querySelector(`[data-key="${CSS.escape(String(event.key).toLowerCase())}"]`)?.click();
}

// A choice that has a picture of its own, as each deck has on the rules page, is shown at once.
function chosen({ target }) {
  const destination = `${route().split("/")[0]}/${target.value}`;
  if (awake || target.type !== "radio" || !picture(destination)) return;
  target.closest("fieldset").querySelector("[checked]").checked = true; // for a later return
  touched.delete(target);
  history.replaceState("", "", `#/${destination}`);
  show();
  document.getElementById(target.id).focus({ preventScroll: true });
}

async function showFurtherPictures() {
  await fetchPictures().catch(() => {}); // Python draws them all, if it comes
  if (awake) return;
  if (!app.firstElementChild) show();
  else if (taps.length === 1) follow(taps[0][0]);
}

// Enter goes on to the next name. Where there is none yet, it must not run two names together.
function entered(event) {
  if (awake || event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
  const names = [...app.querySelectorAll("input[data-enter]:not([data-digits])")];
  if (!names.includes(event.target)) return;
  const next = names[names.indexOf(event.target) + 1];
  if (next) return next.focus();
  note(event.target.dataset.enter);
  event.target.blur();
}

function fields() {
  const values = {};
  for (const [name, screen] of shownSoFar()) {
    for (const field of screen.querySelectorAll("[name]")) {
      if (!touched.has(field) || (field.type === "radio" && !field.checked)) continue;
      values[name] ??= {};
      values[name][field.name] = field.type === "checkbox" && !field.checked ? "" : field.value;
    }
  }
  return values;
}

export function handOver() {
  awake = true;
  finish();
  document.documentElement.classList.remove("asleep", "behind");
  return JSON.stringify({ fields: fields(), taps, pictured: position() });
}

// Someone who cannot read the screen should not have to wait for Python.
function languageChosen({ target }) {
  if (awake || target.name !== "language") return;
  window.words.speak(target.value);
  window.words.chosen = target.value;
  fetchCatalogue();
  showFurtherPictures();
  const shown = shownSoFar();
  const typedIn = fields(); // such a form keeps its language until Python draws it
  for (const name of shown.keys()) if (name === route() || !typedIn[name]) shown.delete(name);
  show();
  document.getElementById(target.id)?.focus();
}

export function showPictures() {
  document.addEventListener("click", tapped);
  document.addEventListener("keydown", entered);
  document.addEventListener("keydown", scoreTyped);
  document.addEventListener("keydown", shortcut);
  document.addEventListener("change", chosen);
  document.addEventListener("input", (event) => awake || touched.add(event.target));
  document.addEventListener("change", languageChosen);
  addEventListener("hashchange", show);
  show();
  showFurtherPictures();
}
