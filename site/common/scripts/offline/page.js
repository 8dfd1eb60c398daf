/** A page's side of working without a network: it starts the service worker, and has the buttons that keep a subject. */

import { HOME } from "../data.js";
import { part, parts } from "../dom.js";
import { say } from "../numbers.js";
import { show } from "../view.js";

const { lang } = document.documentElement;
/** Whether the worker has seen, and so stored, all that this page loads. */
const WAS_SERVED = Boolean(navigator.serviceWorker?.controller);

/**
 * Ask the worker for one of its `REQUESTS`.
 * @param {string} request
 * @param {object} given
 * @param {(share: number) => void} [progress]
 * @returns {Promise<any>}
 */
async function ask(request, given = {}, progress) {
  const [{ active }, { port1, port2 }] = [await navigator.serviceWorker.ready, new MessageChannel()];
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if ("share" in data) return progress?.(data.share);
      port1.close(); // After a failure, files that were on their way still report.
      if (data.error) reject(new Error(data.error));
      else resolve(data.result);
    };
    active?.postMessage({ request, ...given }, [port2]);
  });
}

/** @param {number} bytes */
const sizeOf = (bytes) => `${say.number(bytes / 1e6, 2)}\u00a0MB`;

/** @param {HTMLElement} row One subject's, from `parts/keep.html`. @param {Record<string, {bytes: number, kept: boolean}>} packs */
function offer(row, packs) {
  const pack = `${lang}/${row.dataset.keep}/whole`;
  const size = sizeOf(packs[pack].bytes);
  const showKept = (/** @type {boolean} */ kept, more = {}) => show(row, { size, kept, offered: !kept, ...more });

  part(row, '[data-action="keep"]').addEventListener("click", async () => {
    const showShare = (/** @type {number} */ share) => show(row, { size, fetching: { value: share } });
    showShare(0);
    navigator.storage?.persist?.(); // Otherwise the browser may clear it when the disk fills.
    try {
      await ask("keep", { pack }, showShare);
      showKept(true);
    } catch (error) {
      const full = /** @type {Error} */ (error).message === "QuotaExceededError";
      showKept(false, { full, cutShort: !full });
    }
  });
  part(row, '[data-action="remove"]').addEventListener("click", () => ask("remove", { pack }).then(() => showKept(false)));
  showKept(packs[pack].kept);
}

/** Have this page stored, with all that it has loaded and all that its buttons may load. */
function reportOpened() {
  const subjects = ["common", ...parts(document, "[data-page-of]").map((mark) => mark.dataset.pageOf)];
  const packs = subjects.map((subject) => `${lang}/${subject}/basics`);
  if (part(document, ".ask")) packs.push(`${lang}/common/questions`);
  /** It is tried again when the page is next opened. @param {string[]} addresses */
  const report = (addresses, more = packs) => ask("opened", { addresses, packs: more }).catch(() => {});
  if (WAS_SERVED) return report([]);
  const loaded = (/** @type {PerformanceEntryList} */ entries) => entries.map(({ name }) => name);
  new PerformanceObserver((later) => report(loaded(later.getEntries()), [])).observe({ type: "resource" });
  return report([location.href, ...loaded(performance.getEntriesByType("resource"))]);
}

/** Whether a worker is running, or comes to. @param {ServiceWorkerRegistration} registration */
function starts({ active, waiting, installing }) {
  const coming = installing ?? waiting;
  if (active || !coming) return Boolean(active);
  return new Promise((resolve) => {
    coming.onstatechange = () => ["activated", "redundant"].includes(coming.state) && resolve(coming.state === "activated");
  });
}

/** @param {HTMLElement} root */
export async function start(root) {
  // The page's own files come first.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  // A browser has no service workers over plain HTTP, and may have none in a private window.
  const registered = await navigator.serviceWorker?.register(new URL("../service-worker.js", HOME)).catch(() => {});
  if (!registered || !(await starts(registered))) {
    for (const notice of parts(root, "[data-without-worker]")) notice.hidden = false;
    return;
  }
  navigator.serviceWorker.onmessage = ({ data }) => data === "outdated" && location.reload();
  const packs = await ask("status");
  for (const row of parts(root, "[data-keep]")) offer(row, packs);
  await reportOpened();
  root.toggleAttribute("data-stored", true);
}
