const byId = (id) => document.getElementById(id);
const composer = byId("composer");
const input = byId("text");
const scroller = byId("scroller");
const transcript = byId("transcript");

composer.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

// Sending

input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    composer.requestSubmit();
  }
});

document.addEventListener("click", (event) => {
  if (!event.target.matches("[data-suggestion]")) return;
  input.value = event.target.dataset.suggestion || event.target.textContent;
  composer.elements.resume.value = "resume" in event.target.dataset ? "1" : "";
  composer.requestSubmit();
  input.focus();
});

// The text stays in the box until the server has accepted it.
composer.addEventListener("htmx:afterRequest", ({ detail }) => {
  byId("offline").hidden = detail.successful;
  if (!detail.xhr.getResponseHeader("Waymark-Accepted")) return;
  input.value = input.value.replace(detail.requestConfig.formData.get("text"), "");
  // Until now, sending again would have repeated the key, and so stored nothing twice.
  composer.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  byId("refusal").replaceChildren();
  byId("greeting")?.classList.add("visually-hidden");
  byId("greeting")?.querySelector(".suggestions")?.remove();
  byId("ended")?.remove();
  following = true;
  follow();
});

document.body.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "news" || detail.elt === composer) {
    detail.parameters.after = [...transcript.querySelectorAll("[data-message]")].at(-1)?.dataset.message;
  }
});

// When a session has run out, the sign-in page must not be swapped into the transcript.
document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (new URL(detail.xhr.responseURL).pathname.startsWith("/accounts/")) {
    detail.shouldSwap = false;
    location.reload();
  }
});

// The trip bar

const tripDialog = byId("trip-dialog");

document.body.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target === tripDialog && !tripDialog.open) tripDialog.showModal();
  if (target === transcript && detail.requestConfig?.elt.id === "news") htmx.trigger("body", "news");
  if (target.matches("[data-card=booking]")) htmx.trigger("body", "news");
  if (target.id !== "trip") return;
  markOutdated();
  if (detail.requestConfig.verb === "post") {
    tripDialog.close();
    byId("search-again")?.focus();
  }
});

function markOutdated() {
  const latest = [...transcript.querySelectorAll("[data-total]")].at(-1);
  const isCurrent = latest?.dataset.total === document.querySelector("[data-now]")?.dataset.now;
  if (latest) latest.querySelector(".total__outdated").hidden = isCurrent && !byId("search-again");
}

markOutdated();

tripDialog.addEventListener("click", ({ target }) => {
  if (target.matches("[data-close]")) tripDialog.close();
});

// Scrolling follows the reply, but keeps the question in view, and stops once the reader has scrolled up.

let following = !location.hash;

function follow() {
  if (!following) return;
  const question = [...transcript.querySelectorAll(".message--client")].at(-1);
  const answered = question?.nextElementSibling === transcript.lastElementChild;
  scroller.scrollTop = answered ? question.offsetTop - 12 : scroller.scrollHeight;
  // The question gives way if that brings the first alternative on to the screen.
  const reply = transcript.lastElementChild;
  const other = answered && reply.querySelector(".choice ~ .alternatives .offer");
  if (!other) return;
  const below = other.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
  scroller.scrollTop = Math.min(scroller.scrollTop + Math.max(below + 6, 0), reply.offsetTop - 6);
}

for (const name of ["wheel", "touchmove", "keydown", "click"]) {
  scroller.addEventListener(name, () => (following = false), { passive: true });
}

new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.parentNode !== transcript || !node.dataset?.message) continue;
    // A message can arrive twice: as the answer to Send, and as news.
    const [, ...repeats] = transcript.querySelectorAll(`[data-message="${node.dataset.message}"]`);
    repeats.forEach((repeat) => repeat.remove());
    if (node.matches(".message--agent:not([aria-busy])")) {
      byId("announcer").textContent = node.querySelector(".prose").textContent;
    }
  }
  follow();
}).observe(transcript, { childList: true, subtree: true });

follow();
