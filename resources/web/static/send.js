// Commands. Each has an id of its own, so that sending it again can never apply it twice.
const notice = (() => {
  "use strict";
  const bar = document.getElementById("notice"), [words, offer, close] = bar.children;
  let timer = 0;
  close.onclick = () => { bar.hidden = true; };
  return {
    // Moving on clears all but a command in doubt, so that Undo never lies over the next player's Bust.
    pass() { if (offer.hidden || !bar.className) bar.hidden = true; },
    say(text, fault, title, action) {
      words.textContent = text;
      bar.className = fault ? "danger" : "";
      bar.hidden = false;
      offer.hidden = !action;
      offer.textContent = title || "";
      offer.onclick = action;
      clearTimeout(timer);
      // A command in doubt stays until it is dealt with.
      if (!(fault && action)) timer = setTimeout(close.onclick, fault ? 15000 : 10000);
    },
  };
})();

(() => {
  "use strict";
  const TRIES = 3;
  const said = document.body.dataset;
  let sending = false;

  const newId = () => [...crypto.getRandomValues(new Uint8Array(12))].map((n) => n.toString(16).padStart(2, "0")).join("");

  async function deliver(address, fields, id) {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      try {
        const reply = await pages.fetch(address, { method: "POST", body: fields, headers: { "tdapp-request": id } }, 4000);
        const text = await reply.text();
        return text.startsWith("{") ? JSON.parse(text) : { ok: false, message: text || said.unreachable };
      } catch (error) {
        await new Promise((resume) => setTimeout(resume, 700));
      }
    }
    return null;
  }

  async function send(address, fields, then, id = newId()) {
    if (sending) return;
    sending = true;
    document.body.classList.add("sending");
    const slow = setTimeout(() => notice.say(said.sending), 400);
    const answer = await deliver(address, fields, id);
    clearTimeout(slow);
    if (!answer) {
      // It is never sent later by itself: by then the table may have moved on.
      notice.say(said.unsure, true, said.again, () => send(address, fields, then, id));
    } else {
      const undo = () => send("/floor/do/undo", new URLSearchParams({ action: answer.undo }));
      notice.say(answer.message, !answer.ok, said.undo, answer.undo ? undo : null);
      // Both the notice and the next page are new under a thumb that may be tapping again.
      if (taps.last) taps.last.at = Date.now();
      if (answer.ok && (answer.go || then)) await pages.go(answer.go || then);
    }
    document.body.classList.remove("sending");
    sending = false;
  }

  document.addEventListener("submit", (event) => {
    const form = event.target, button = event.submitter;
    if (form.method !== "post") return;
    event.preventDefault();
    const address = (button && button.getAttribute("formaction")) || form.getAttribute("action");
    send(address, pages.fields(form, button), form.dataset.then);
  });

  // The code follows the # of its link, which a browser never sends, so it reaches no log.
  function fillCode() {
    const field = document.querySelector("[data-from-link]");
    if (!field || !location.hash) return;
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
  fillCode();
  addEventListener("hashchange", fillCode);
})();
