// The buttons on offers and bookings. Each replaces its card, in the chat and in My trips alike.

const CARD = ".offer, .search-more";
const holdingFocus = new WeakSet();

const pressed = ({ requestConfig }) => ["click", "submit"].includes(requestConfig.triggeringEvent?.type);

document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  const card = detail.elt.closest(CARD);
  if (!card) return;
  if (pressed(detail)) document.getElementById("card-failure")?.remove();
  if (pressed(detail) || card.contains(document.activeElement)) holdingFocus.add(detail.xhr);
});

// The focus would be lost with the old card, so the new one takes it.
document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (!holdingFocus.delete(detail.xhr) || !document.activeElement.contains(target)) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  const block = target.matches(".offer--draft") ? "start" : "nearest"; // A form is read from its top.
  if (pressed(detail)) target.scrollIntoView({ block });
});

// htmx shows nothing for a request that fails, as it does once an old search has been discarded.
for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, ({ target, detail }) => {
    if (!target.closest(CARD) || !pressed(detail)) return;
    const template = document.getElementById(detail.xhr.status === 404 ? "card-gone" : "card-failed");
    const notice = template.content.firstElementChild.cloneNode(true);
    notice.id = "card-failure";
    (target.closest(".offer")?.lastElementChild ?? target).after(notice);
    notice.scrollIntoView({ block: "nearest" });
  });
}

// A card or a reply that loads itself would otherwise wait for ever after one failure.
for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, ({ target, detail }) => {
    const { status } = detail.xhr;
    const mayPass = status === 0 || status === 429 || status >= 500;
    if (!mayPass || !/^(load|sse:done)/.test(target.getAttribute("hx-trigger"))) return;
    setTimeout(() => target.isConnected && htmx.ajax("GET", target.getAttribute("hx-get"), { source: target }), 2000);
  });
}

// A page can hold several cards of one booking. When one shows news, the others read it again.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const { booking, revision } = target.dataset ?? {};
  if (!booking) return;
  for (const card of document.querySelectorAll(`[data-booking="${booking}"]`)) {
    const behind = Number(card.dataset.revision) < Number(revision);
    if (behind) htmx.trigger(card, "outdated");
    else if (Number(card.dataset.revision) > Number(revision)) htmx.trigger(target, "outdated");
  }
});

// A card that read itself again during a press would leave the press's answer nowhere to go.
document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (detail.requestConfig.triggeringEvent?.type !== "outdated") return;
  if (target.querySelector("button.htmx-request, form.htmx-request")) detail.shouldSwap = false;
});
