// @ts-check
// The service worker of a site. It copies the whole site at the first visit, so that
// every lesson works with no network. The program declares site above this text.

/** @type {{version: string, kernel: string, pages: string[]}} */
const {version, kernel, pages} = Reflect.get(self, "site");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const folder = worker.registration.scope;
// Other sites may share this host, and so its caches.
const family = `hackenbush ${folder} `;
const kernelAddress = new URL(kernel, folder).href;
const pageAddresses = pages.map(page => new URL(page, folder).href);

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(activate()));
worker.addEventListener("fetch", event => {
  const {origin, pathname, href} = new URL(event.request.url);
  // Hosts serve a folder's index for it, and some drop ".html".
  const page = ["", ".html", "index.html"].map(ending => origin + pathname + ending).find(address => pageAddresses.includes(address));
  if (href === kernelAddress) {
    event.respondWith(caches.match(href).then(copy => copy ?? fetch(event.request)));
  } else if (page) {
    event.respondWith(fetch(event.request).catch(async () => (await caches.match(page)) ?? Response.error()));
  }
});

async function install() {
  const cache = await caches.open(family + version);
  await Promise.all([kernelAddress, ...pageAddresses].map(async address => {
    const isKernel = address === kernelAddress; // whose address changes with its content
    const response = (isKernel && (await caches.match(address))) || (await fetch(address, {cache: isKernel ? "default" : "no-cache"}));
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    // A copy of the response forgets any redirect, which a browser would refuse to open.
    await cache.put(address, new Response(response.body, response));
  }));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + version) await caches.delete(name);
  }
  await worker.clients.claim();
}
