// The service worker: keeps one whole version of the site, and changes version only when asked.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { Router } from "workbox-routing";

// A host may still be handing out the last version's page, which names files that are gone.
const sameVersion = {
  async cacheWillUpdate({ request, response }) {
    const isPage = new URL(request.url).pathname.endsWith("/index.html");
    const stale = isPage && !(await response.clone().text()).includes(BUILD.id);
    return response.ok && !stale ? response : null;
  },
};

const precache = new PrecacheController({ plugins: [sameVersion] });
precache.precache(BUILD.files);
const router = new Router();
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
router.addFetchListener();

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "check") {
    // Other sites on this host share the storage and may have cleared it, so refill any gaps.
    const refill = precache.install({ type: "install", waitUntil: (p) => event.waitUntil(p) });
    const answer = (whole) => event.source.postMessage({ whole, version: BUILD.id });
    event.waitUntil(refill.then(() => answer(true), () => answer(false)));
  }
});
