// What each screen looks like before Python is there: as it was built, or as it was last seen.
import { file, styles } from "./files.js";

const KEY = "lucky7:screen:";

const nodes = new Map(); // each route's, with whatever has been typed into them
let further = null; // the built pictures that are not in the page, once they and their styles are here

const edition = () => `${BUILD.id} ${document.documentElement.lang}`;
const slot = (route) => KEY + route.split("/")[0];

export const shownSoFar = () => nodes;

export async function fetchPictures() {
  const language = document.documentElement.lang;
  further = null;
  const [content] = await Promise.all([file(`${language}.pictures.bin`), styles()]);
  if (language !== document.documentElement.lang) return;
  further = new Map(Object.entries(JSON.parse(new TextDecoder().decode(content))));
}

export function picture(route) {
  if (!nodes.has(route)) {
    const html = markup(route);
    if (!html) return null;
    const screen = document.createRange().createContextualFragment(html).firstElementChild;
    // What was true of one day's deck is not shown on another.
    const past = (name) =>
      [...screen.querySelectorAll(`[${name}]`)].filter((part) => part.getAttribute(name) <= Date.now());
    if (past("data-picture-until").length) return null;
    for (const part of past("data-until")) part.style.visibility = "hidden";
    nodes.set(route, screen);
  }
  return nodes.get(route);
}

function markup(route) {
  const inPage = window.words.picture(route);
  if (!inPage && !further) return null;
  try {
    const last = JSON.parse(localStorage.getItem(slot(route)));
    // Another edition's picture is no use, and the built form would hide the last choices.
    if (last.build !== edition() && route) return null;
    if (last.build === edition() && last.route === route) return last.html;
  } catch {
    // Nothing was remembered, or storage is blocked: the built picture will do.
  }
  return inPage ?? further.get(route);
}

// Python does not draw while someone types, so its last page may lack the last letters.
function withTyping(html) {
  const field = document.activeElement;
  if (!field?.matches("#app input[type=text][id]")) return html;
  const page = Object.assign(document.createElement("template"), { innerHTML: html });
  page.content.getElementById(field.id)?.setAttribute("value", field.value);
  return page.innerHTML;
}

export function remember(route, drawn) {
  const html = withTyping(drawn);
  try {
    localStorage.setItem(slot(route), JSON.stringify({ build: edition(), route, html }));
  } catch {
    // It is only a picture.
  }
}
