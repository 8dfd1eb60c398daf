/**
 * The service worker. It keeps the files that a reader has used or asked for, and never lets one
 * page have files of two releases.
 *
 * `publish/offline.py` describes a release, with the hash of every file. A file is checked against
 * its hash and stored under it, so the files of two releases can lie side by side. A page stays with
 * the release that it was opened in: the `latest` if there is a network, and else the `settled` one.
 * The latest becomes the settled one only when it has all the files that the reader had before.
 *
 * It is one classic script, because Firefox has no modules in a service worker.
 */

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {Record<string, string>} folders For each folder, the list of its files' hashes.
 * @property {Record<string, {list: string, bytes: number}>} packs Files that are kept together.
 */

const worker = /** @type {any} */ (self);
/** @type {string} */
const ROOT = worker.registration.scope;
/** Several books may share one host. */
const [FILES, NOTES] = ["files", "notes"].map((name) => caches.open(`oddsbook ${name} ${ROOT}`));
/** In milliseconds. On a network that is slower to answer than this, a stored page opens as if there were none. */
const PATIENCE = 1500;
const AT_ONCE = 6;

/** The host has another version of a file than the release does, or none. */
class Mismatch extends Error {}

/* ---- Notes: what must outlive this worker, which the browser stops whenever it is idle ---- */

/** @param {string} name @returns {Promise<any>} */
const noted = async (name) => (await (await NOTES).match(ROOT + name))?.json();

/** @param {string} name @param {unknown} value */
const note = async (name, value) => (await NOTES).put(ROOT + name, new Response(JSON.stringify(value)));

/** @param {string} name */
const forget = async (name) => (await NOTES).delete(ROOT + name);

/** The rest of the name of each note that starts so. @param {string} start */
async function notesOf(start) {
  const addresses = (await (await NOTES).keys()).map(({ url }) => url);
  return addresses.filter((url) => url.startsWith(ROOT + start)).map((url) => url.slice((ROOT + start).length));
}

/* ---- Files ---- */

/** @param {string} address */
const pathOf = (address) =>
  decodeURIComponent(new URL(address).pathname.slice(new URL(ROOT).pathname.length)).replace(/(^|\/)$/, "$1index.html");

/** @param {string} path */
const addressOf = (path) =>
  ROOT +
  path
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/")
    .map(encodeURIComponent)
    .join("/");

/** @param {ArrayBuffer} content */
async function hashOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 6);
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The browser's own cache is tried first, and then passed over. @param {string} path @param {string} hash */
async function fetched(path, hash) {
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(addressOf(path), { cache });
    const content = await response.arrayBuffer();
    if ((await hashOf(content)) === hash)
      return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  }
  throw new Mismatch(path);
}

/** @param {string} path @param {string} hash */
const keyOf = (path, hash) => `${addressOf(path)}?${hash}`;

/** @param {string} path @param {string} hash */
const stored = async (path, hash) => (await FILES).match(keyOf(path, hash));

/**
 * From the store or else into it. A `refusal` is the error with which the store did not take it.
 * @param {string} path
 * @param {string} hash
 * @returns {Promise<{response: Response, refusal?: unknown}>}
 */
async function obtained(path, hash) {
  const known = await stored(path, hash);
  if (known) return { response: known };
  const response = await fetched(path, hash);
  return { response, refusal: await (await FILES).put(keyOf(path, hash), response.clone()).catch((error) => error) };
}

/** A page and an update that want the same file share one download. @type {Map<string, ReturnType<typeof obtained>>} */
const underWay = new Map();

/**
 * One version of a file.
 * @param {string} path
 * @param {string} hash
 * @param {boolean} mustStay Otherwise a full disk only means that the file is not kept.
 */
async function version(path, hash, mustStay) {
  const key = keyOf(path, hash);
  const coming = underWay.get(key) ?? obtained(path, hash).finally(() => underWay.delete(key));
  underWay.set(key, coming);
  const { response, refusal } = await coming;
  if (refusal && mustStay) throw refusal;
  return response.clone();
}

/** @type {Map<string, Promise<any>>} */
const lists = new Map();

/** @param {string} hash */
function list(hash) {
  if (!lists.has(hash)) {
    const read = version(`offline/${hash}.json`, hash, false).then((response) => response.json());
    lists.set(hash, read);
    read.catch(() => lists.delete(hash));
  }
  return lists.get(hash);
}

/** The innermost that has a list. @param {Release} release @param {string} path */
const folderOf = ({ folders }, path) =>
  Object.keys(folders)
    .filter((each) => path.startsWith(each))
    .sort((one, other) => other.length - one.length)[0];

/** Nothing, for a file that is no part of the release. @param {Release} release @param {string} path @returns {Promise<string | undefined>} */
async function hashIn(release, path) {
  const folder = folderOf(release, path);
  const [hashes, name] = [await list(release.folders[folder]), path.slice(folder.length)];
  return Object.hasOwn(hashes, name) ? hashes[name] : undefined;
}

/** @param {Release} release @param {string} path */
async function fileIn(release, path, mustStay = false) {
  const hash = await hashIn(release, path);
  return hash ? version(path, hash, mustStay) : undefined;
}

/** @param {Release} release @param {string[]} paths @param {(share: number) => void} [progress] */
async function store(release, paths, progress) {
  const left = [...new Set(paths)];
  let [done, count] = [0, left.length];
  async function takeTurns() {
    for (let path; (path = left.pop());) {
      await fileIn(release, path, true).catch((error) => {
        left.length = 0;
        throw error;
      });
      progress?.(++done / count);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

/** @param {Release} release @param {string[]} packs @returns {Promise<string[]>} */
const pathsIn = async (release, packs) =>
  (await Promise.all(packs.filter((name) => name in release.packs).map((name) => list(release.packs[name].list)))).flat();

/* ---- Releases ---- */

/** The host's own, or null if the book is no longer there. It fails without a network. @returns {Promise<Release | null>} */
async function askHost() {
  const response = await fetch(`${ROOT}offline/release.json`, { cache: "no-cache" });
  if (response.status === 404) return null;
  const release = await response.json();
  if (release.id !== (await noted("latest"))?.id) await note("latest", release).catch(() => {}); // The disk may be full.
  return release;
}

/** The version of each file that is stored, with its key. */
async function storedFiles() {
  const keys = await (await FILES).keys();
  return keys.map((key) => ({ key, path: pathOf(key.url), hash: new URL(key.url).search.slice(1) }));
}

/** The files that a page needs in one release are not always those that it needed in another. @param {Release} release @param {string[]} paths */
async function basicsFor(release, paths) {
  const packs = paths.map((path) => path.match(/^(\w+)\/assets\/(\w+)\/scripts\//)).map((found) => `${found?.[1]}/${found?.[2]}/basics`);
  return pathsIn(release, [...new Set(packs)]);
}

/** Bring all that the reader has up to the latest release, and only then let go of the old one. */
async function settle() {
  /** @type {Release[]} */
  const [latest, settled] = [await noted("latest"), await noted("settled")];
  if (!latest || latest.id === settled?.id) return;
  const files = await storedFiles();
  const paths = files.map(({ path }) => path);
  await store(latest, [...paths, ...(await basicsFor(latest, paths)), ...(await pathsIn(latest, await notesOf("kept/")))]);
  await note("settled", latest);
  const inUse = new Set([...Object.values(latest.folders), ...Object.values(latest.packs).map((pack) => pack.list)]);
  for (const { key, path, hash } of files) {
    if (!inUse.has(hash) && hash !== (await hashIn(latest, path))) await (await FILES).delete(key);
  }
}

let chores = Promise.resolve();

/** Work that changes the store is done one piece at a time. @template T @param {() => Promise<T>} chore */
function inTurn(chore) {
  const done = chores.then(chore);
  chores = done.then(
    () => {},
    () => {},
  );
  return done;
}

/* ---- Pages ---- */

/** The notes on open pages, so that their many small files need not each read one. @type {Map<string, Release | null>} */
const pins = new Map();

/** @param {string} client @param {Release | null} release */
function pin(client, release) {
  pins.set(client, release);
  return note(`page/${client}`, release).catch(() => {});
}

/** A page's own workers may not say whose they are, and then go by the page that was opened last. @param {string} client */
async function releaseOf(client) {
  if (pins.has(client)) return pins.get(client);
  const own = await noted(`page/${client}`);
  if (own === undefined) return noted("opened");
  pins.set(client, own);
  return own;
}

/** The newest notes stay too, because Back can bring a closed page to life again. */
async function forgetClosedPages() {
  const open = (await worker.clients.matchAll({ type: "all" })).map((/** @type {any} */ client) => client.id);
  for (const client of (await notesOf("page/")).slice(0, -20)) if (!open.includes(client)) await forget(`page/${client}`);
}

/** The page as it is stored, in a release that is whole if it can be. It never waits for the network. @param {string} path */
async function storedPage(path) {
  for (const release of [await noted("settled"), await noted("latest")].filter(Boolean)) {
    const listed = release.folders[folderOf(release, path)];
    const hash = (await stored(`offline/${listed}.json`, listed)) && (await hashIn(release, path));
    const response = hash && (await stored(path, hash));
    if (response) return { release, response };
  }
  return undefined;
}

/** @param {Request} request */
async function currentPage(request) {
  const release = await askHost();
  const response = release && (await fileIn(release, pathOf(request.url)));
  return { release, response: response ?? (await fetch(request)) };
}

/** @param {any} event */
async function openPage({ request, resultingClientId }) {
  underWay.clear(); // A reload must not wait for a download that has stalled.
  const [path, current] = [pathOf(request.url), currentPage(request)];
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  let page = await Promise.race([current, late]).catch(() => {});
  page ??= await storedPage(path);
  // A host that is being updated, or one that alters pages, is read as if there were no worker.
  page ??= await current.catch(async (error) => error instanceof Mismatch && { release: null, response: await fetch(request) });
  if (!page) {
    const notice = `${path.split("/")[0]}/offline/index.html`;
    return (await storedPage(notice)) ? Response.redirect(`${addressOf(notice)}#missing`) : Response.error();
  }
  await Promise.all([resultingClientId && pin(resultingClientId, page.release), note("opened", page.release).catch(() => {})]);
  return page.response;
}

/** @param {any} event */
async function serveFile({ request, clientId, resultingClientId }) {
  const release = await releaseOf(clientId);
  if (resultingClientId) await pin(resultingClientId, release ?? null);
  try {
    return (release && (await fileIn(release, pathOf(request.url)))) ?? (await fetch(request));
  } catch (error) {
    if (error instanceof DOMException) throw error;
    // The page's release is gone from the host. Its choices are in its address, so it can start again.
    if (error instanceof Mismatch && (await askHost().catch(() => release))?.id !== release?.id) (await worker.clients.get(clientId))?.postMessage("outdated");
    return Response.error();
  }
}

/* ---- What a page can ask for: see page.js ---- */

/** @type {Record<string, (given: any, release: Release, progress: (share: number) => void) => Promise<unknown>>} */
const REQUESTS = {
  /** A page that is opened before the worker runs has to say what it loaded. */
  async opened({ addresses, packs }, release) {
    const own = addresses.filter((/** @type {string} */ address) => address.startsWith(ROOT)).map(pathOf);
    await store(release, own);
    for (const pack of packs) {
      if ((await noted(`has/${pack}`)) === release.id) continue;
      await store(release, await pathsIn(release, [pack]));
      await note(`has/${pack}`, release.id);
    }
  },
  async status(_, { packs }) {
    const kept = await notesOf("kept/");
    return Object.fromEntries(Object.entries(packs).map(([name, { bytes }]) => [name, { bytes, kept: kept.includes(name) }]));
  },
  keep: ({ pack }, _, progress) =>
    inTurn(async () => {
      await askHost();
      await settle();
      const release = await noted("settled");
      await store(release, await pathsIn(release, [pack]), progress);
      await note(`kept/${pack}`, true);
    }),
  /** The scripts and the general pages stay, since other pages need them too. */
  remove: ({ pack }) =>
    inTurn(async () => {
      await Promise.all([forget(`kept/${pack}`), forget(`has/${pack.replace(/whole$/, "basics")}`)]);
      const release = await noted("settled");
      const [own, others] = [new Set(await pathsIn(release, [pack])), new Set(await pathsIn(release, await notesOf("kept/")))];
      const isShared = (/** @type {string} */ path) =>
        /^(index\.html|\w+\/(assets\/.*|search\/.*|offline\/.*|[^/]*)|data\/\w+\/[^/]*)$/.test(path);
      for (const { key, path } of await storedFiles()) {
        if (own.has(path) && !others.has(path) && !isShared(path)) await (await FILES).delete(key);
      }
    }),
};

/** @param {any} event */
async function reply({ data, ports: [port], source }) {
  try {
    const release = (await releaseOf(source.id)) ?? (await noted("latest"));
    port.postMessage({ result: await REQUESTS[data.request](data, release, (share) => port.postMessage({ share })) });
  } catch (error) {
    port.postMessage({ error: /** @type {Error} */ (error).name });
  }
}

/** It fails on a host that alters scripts or styles, where the site then works without a worker. */
async function install() {
  const release = /** @type {Release} */ (await askHost());
  await store(release, ["en/assets/site.css", "en/assets/common/scripts/site.js"]);
  if (!(await noted("settled"))) await Promise.all([note("settled", release), note("opened", release)]);
  await worker.skipWaiting();
}

/** The pages that were open before any worker ran belong to the release that it found. */
async function activate() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll()) await pin(id, await releaseOf(id));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(reply(event)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT) || url.startsWith(`${ROOT}downloads/`)) return;
  // If the browser's storage is out of order, the site still works with a network.
  const response = (mode === "navigate" ? openPage(event) : serveFile(event)).catch(() => fetch(event.request));
  event.respondWith(response);
  if (mode !== "navigate") return;
  // If this is cut short, the settled release is still whole, and the next page goes on with it.
  event.waitUntil(response.then(() => inTurn(settle)).then(forgetClosedPages, () => {}));
});
