// Starts PyScript on files that are already on their way, and notices if it gives up.
import { withCatalogue } from "./catalogue.js";
import { address, extras, file, styles } from "./files.js";
import { remember } from "./pictures.js";
import { handOver, showPictures } from "./screens.js";
import { CUT_OFF, WILL_NOT_START, _, fail, failed, progress } from "./status.js";

// Returns false if the app cannot run here.
export function prepare() {
  window.lucky7 = { remember, handOver, extras, file, singleFile: SINGLE_FILE };
  Object.assign(window.lucky7, { version: BUILD.id, stdlib: BUILD.stdlib });
  if (failed()) return false;
  showPictures();
  return true;
}

// `answers` maps an address to the promise of its response.
export function launch(answers) {
  // Python may draw any screen, so the library that it starts with waits for their code and styles.
  const library = withCatalogue(answers.get(address(BUILD.stdlib)));
  const packs = BUILD.core.map(async (path) => (await answers.get(address(path))).arrayBuffer());
  const rest = Promise.all([styles(), ...packs]).then(([, ...core]) => (window.lucky7.core = core));
  answers.set(address(BUILD.stdlib), rest.then(() => library));
  rest.catch(() => fail(CUT_OFF));
  const fetchNow = window.fetch.bind(window);
  window.fetch = (request, options) => {
    const wanted = address(request.url ?? request);
    const answer = answers.get(wanted) ?? fetchNow(request, options);
    answers.delete(wanted);
    return answer;
  };
  compileEarly(answers.get(address(BUILD.wasm)));
  addEventListener("py:progress", ({ detail }) => {
    if (detail === "Loaded interpreter") progress(0.95, _("Waking up…"));
  });
  // PyScript reports a script that raised as done, and anything before that as a rejection.
  addEventListener("py:done", () => fail(WILL_NOT_START), true);
  addEventListener("unhandledrejection", () => fail(WILL_NOT_START));
  import(address(BUILD.pyscript)).catch(() => fail(CUT_OFF));
}

// Pyodide would begin only once its scripts had run, and would hang in silence if it failed.
function compileEarly(answer) {
  const type = "application/wasm";
  const compiled = answer.then((response) =>
    WebAssembly.compileStreaming(
      response.headers.get("Content-Type") === type
        ? response
        : new Response(response.body, { headers: { "Content-Type": type } }),
    ),
  );
  const giveUp = (error) => fail(error instanceof TypeError ? CUT_OFF : WILL_NOT_START);
  compiled.catch(giveUp);
  const streaming = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (_, imports) => {
    WebAssembly.instantiateStreaming = streaming;
    const running = compiled.then(async (module) => {
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    running.catch(giveUp);
    return running;
  };
}
