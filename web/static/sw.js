// The service worker: keeps one whole version of the site, and changes version only when asked.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { Route, Router } from "workbox-routing";
import { inflate } from "./worker/inflate.js";
import * as words from "./worker/words.js";

// A host may still be handing out the last version's page, which names files that are gone.
const sameVersion = {
  async cacheWillUpdate({ request, response }) {
    const isPage = new URL(request.url).pathname.endsWith("/index.html");
    const stale = isPage && !(await response.clone().text()).includes(BUILD.id);
    return response.ok && !stale ? response : null;
  },
};

const inflated = {
  cacheWillUpdate: async ({ request, response }) => (request.url.endsWith(".bin") ? inflate(response) : response),
};

const precache = new PrecacheController({ plugins: [sameVersion, inflated] });
precache.precache(BUILD.files);
const router = new Router();
// The browser keeps compiled WebAssembly with its HTTP cache, so the first visit's work is there.
router.registerRoute(
  new Route(
    ({ url }) => url.pathname.endsWith(".wasm") && precache.getCacheKeyForURL(url.href),
    async (asked) => {
      const options = { cache: "only-if-cached", mode: "same-origin" };
      const known = await fetch(asked.request, options).catch(() => null);
      return known?.ok ? known : precache.createHandlerBoundToURL(asked.url.href)(asked);
    },
  ),
);
router.registerRoute(new Route(({ url }) => words.fileAt(url.href), ({ params }) => words.answer(params)));
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
router.addFetchListener();

addEventListener("install", (event) => event.waitUntil(words.fill()));
addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), words.prune()])));

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  // The last release's pages, which may still be open, name no language.
  const [request, language] = event.data.split(" ");
  if (request === "check") {
    // Other sites on this host share the storage and may have cleared it, so refill any gaps.
    const refill = precache.install({ type: "install", waitUntil: (p) => event.waitUntil(p) });
    const answer = (whole) => event.source.postMessage({ whole, version: BUILD.id });
    event.waitUntil(Promise.all([refill, words.fill(language)]).then(() => answer(true), () => answer(false)));
  }
});
