// The files that the page asks for by name, wherever they come from.
export const address = (path) => new URL(path, location.href).href;

let source;
const kept = new Map();

// `from` takes a path, and promises its content.
export function readFilesWith(from) {
  source = from;
}

// Once fetched a file is kept, so this page outlives its version on the server and in the cache.
export function file(name) {
  if (!kept.has(name)) {
    kept.set(name, source(BUILD.files[name]));
    kept.get(name).catch(() => kept.delete(name));
  }
  return kept.get(name);
}

let styled;

// Adds the styles of all but the first screens to the page.
export function styles() {
  return (styled ??= file("late.css").then((content) => {
    const textContent = new TextDecoder().decode(content);
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  }));
}

// The packs of the screens that come late.
export const extras = () => styles().then(() => Promise.all(BUILD.extras.map(file)));
