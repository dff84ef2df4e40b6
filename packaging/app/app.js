// What the site adds to the page: it installs, and finds its updates. A running page needs no file,
// so a new version can take the old one's place at any time, and is met at the next start.

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

function offerInstalling() {
  const button = element("#install");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // the browser's own banner would come up over a game
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      Reflect.get(event, "prompt").call(event);
    };
  });
  addEventListener("appinstalled", () => (button.hidden = true));
}

/** @param {ServiceWorkerContainer} workers */
async function followUpdates(workers) {
  const running = element("[name=zedcade-version]").getAttribute("content");
  element("#updated button").onclick = () => location.reload();
  workers.onmessage = ({ data: kept }) => (element("#updated").hidden = kept === running);
  const registration = await workers.register("worker.js", { updateViaCache: "none" });
  // A phone wakes an app far more often than it starts it.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

offerInstalling();
// Plain HTTP and some private windows allow no worker. The page then needs the network to start.
if ("serviceWorker" in navigator) followUpdates(navigator.serviceWorker).catch(() => {});

export {};
