// Has the site stored for use offline, and offers each new version.

import { button } from "./dom.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

let hasStarted = false;

/**
 * The address and the drafts hold what was typed, so a reload loses none of it.
 * @param {ServiceWorkerRegistration} registration
 */
function offerUpdate(registration) {
  function update() {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  }
  notify("version", say("page-new-version"), {
    action: button(say("page-update"), update, { class: "main" }),
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchInstall(registration) {
  const worker = registration.installing;
  const isFirst = !registration.active;
  let isStored = false;
  worker?.addEventListener("statechange", () => {
    isStored ||= worker.state === "installed";
    if (worker.state === "installed" && !isFirst) offerUpdate(registration);
    if (worker.state === "activated" && isFirst)
      notify("offline", say("page-offline-ready"), { isBrief: true });
    if (worker.state === "redundant" && isFirst && !isStored)
      notify("offline", say("page-not-offline"));
  });
}

/** It is called after each answer, so that the rest of the site is only fetched after the first. */
export async function keepOffline() {
  if (hasStarted) return;
  hasStarted = true;
  try {
    // A page that is not served securely has no service worker.
    const registration = await navigator.serviceWorker?.register("service-worker.js");
    if (!registration) return;
    watchInstall(registration);
    registration.addEventListener("updatefound", () => watchInstall(registration));
    if (registration.waiting && registration.active) offerUpdate(registration);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    notify("offline", say("page-not-offline"));
  }
}
