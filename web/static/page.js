// Applies Python's HTML to the page. The callbacks run once a node, too often to cross into Python.
import { Idiomorph } from "idiomorph";

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  // Whether "More options" is open is the browser's to remember.
  beforeAttributeUpdated: (name) => name !== "open",
};

// Makes room for a message under the top bar, since only the browser knows how tall it is.
const toast = document.getElementById("toast");
function placeToast() {
  const set = (name, pixels) => document.body.style.setProperty(`--toast-${name}`, `${pixels}px`);
  const bar = document.querySelector("#app .top-bar")?.getBoundingClientRect();
  set("top", bar?.bottom ?? 0);
  set("left", bar?.left ?? 0);
  set("width", bar?.width ?? innerWidth);
  set("room", toast.offsetHeight);
}
addEventListener("resize", () => toast.firstChild && placeToast());

// Given text, Idiomorph would make a whole new document at every tap.
const parser = document.createElement("template");

window.lucky7.morph = (root, html) => {
  if (root === toast || toast.firstChild) requestAnimationFrame(placeToast);
  parser.innerHTML = html;
  Idiomorph.morph(root, parser.content, { morphStyle: "innerHTML", restoreFocus: false, callbacks });
  // A skipped node may hold typing that Python has since taken or refused.
  for (const field of root.querySelectorAll("input:not([type=file])")) {
    if (field.type === "text" && field.value !== field.defaultValue) field.value = field.defaultValue;
    // A sum that is added to shows its end.
    if (field.value.length > 4 && field.matches("[data-digits]")) field.scrollLeft = field.scrollWidth;
    if (field.checked !== field.defaultChecked) field.checked = field.defaultChecked;
  }
};
