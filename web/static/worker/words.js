// Each language's files. A first visit keeps them all, and an update fetches only the language in
// use. Another is fetched when it is chosen. Offline, its earlier catalogue serves, with any new
// texts in English.
import { inflate } from "./inflate.js";

const IN_USE = "language-in-use";
const STALLED = 5000;
const FILES = BUILD.words.map((file) => ({ ...file, url: new URL(file.url, location).href }));

const opened = () => caches.open(`lucky7-words-${registration.scope}`);
const name = (url) => url.split("/").pop();

export const fileAt = (url) => FILES.find((file) => file.url === url);

async function kept(cache, { url, integrity }) {
  const known = await cache.match(url);
  if (known) return known;
  const response = await inflate(await fetch(url, { integrity }));
  await cache.put(url, response.clone());
  return response;
}

// What other versions have left of this file, oldest first.
async function others(cache, file) {
  return (await cache.keys()).filter(({ url }) => name(url) === name(file.url) && url !== file.url);
}

export async function answer(file) {
  const cache = await opened();
  const own = kept(cache, file);
  // Another version's pictures would name that version's controls.
  const earlier = file.url.endsWith(".mo.bin") && (await others(cache, file)).pop();
  if (!earlier) return own;
  const patience = new Promise((_, giveUp) => setTimeout(giveUp, STALLED));
  return Promise.race([own, patience]).catch(() => cache.match(earlier));
}

// A page names its `language`. A new version goes by the last one that was named.
export async function fill(language) {
  const cache = await opened();
  const inUse = await (await cache.match(IN_USE))?.text();
  const wanted = FILES.filter((file) => !inUse || file.language === (language ?? inUse));
  await Promise.all(wanted.map((file) => kept(cache, file)));
  if (language && language !== inUse) await cache.put(IN_USE, new Response(language));
}

export async function prune() {
  const cache = await opened();
  for (const file of FILES) {
    const outdated = await others(cache, file);
    if (!(await cache.match(file.url))) outdated.pop();
    await Promise.all(outdated.map((request) => cache.delete(request)));
  }
}
