// Applies Python's HTML to the page. The callbacks run once a node, too often to cross into Python.
import { Idiomorph } from "idiomorph";

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
  // Whether "More options" is open is the browser's to remember.
  beforeAttributeUpdated: (name) => name !== "open",
};

window.lucky7.morph = (root, html) => {
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", restoreFocus: false, callbacks });
  // A skipped node may hold typing that Python has since taken or refused.
  for (const field of root.querySelectorAll("input:not([type=file])")) {
    if (field.type === "text" && field.value !== field.defaultValue) field.value = field.defaultValue;
    if (field.checked !== field.defaultChecked) field.checked = field.defaultChecked;
  }
};
