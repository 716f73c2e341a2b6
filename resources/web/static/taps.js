// Taps that were not meant: the second of a double tap, and one on a control that has only just come under the thumb.
const taps = (() => {
  "use strict";
  const DOUBLE = 400, THUMB = 40, SETTLING = 700;
  const CONTROLS = "main :is(a, button, label)";
  const arrived = new WeakMap(); // When each control came to be where it is.
  const self = { last: null, steadyAt: 0 };

  // What a control would do, and where it is.
  function meaning(control) {
    const box = control.getBoundingClientRect(), link = control.getAttribute("href");
    const fields = control.matches("button") && control.form ? control.form.querySelectorAll("[type=hidden]") : [];
    const does = link || control.textContent + [...fields].map((field) => field.value);
    return [Math.round(box.left), Math.round(box.top), does].join();
  }

  self.layout = () => new Map([...document.querySelectorAll(CONTROLS)].map((each) => [meaning(each), arrived.get(each) || 0]));

  self.compare = (before) => {
    for (const control of document.querySelectorAll(CONTROLS)) {
      const since = before.get(meaning(control)) ?? Date.now();
      arrived.set(control, since);
      self.steadyAt = Math.max(self.steadyAt, since + SETTLING);
    }
  };

  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  // A label passes its tap on to its field, as a second click at the same instant.
  let passedTo = null;

  document.addEventListener("click", (event) => {
    const echo = event.target === passedTo, control = event.target.closest("a, button, label");
    passedTo = null;
    if (!control || echo) return;
    const { clientX: x, clientY: y } = event, at = Date.now(), last = self.last;
    const repeats = control.matches(".chip, .keypad button"); // Two of a chip is a common thing to mean.
    if (event.detail && last && at - last.at < DOUBLE && Math.hypot(x - last.x, y - last.y) < THUMB) {
      if (!(repeats && last.repeats)) return ignore(event);
    }
    if (at - (arrived.get(control) || 0) < SETTLING) {
      control.animate({ transform: ["none", "translateX(-6px)", "translateX(6px)", "none"] }, 200);
      return ignore(event);
    }
    self.last = { x, y, at, repeats };
    if (control.matches("label") && event.target !== control.control) passedTo = control.control;
  }, true);

  // Enter only puts the keyboard away. It never busts or penalises anyone.
  document.addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || !field.matches("form[action^='/floor/do/'] input")) return;
    event.preventDefault();
    field.blur();
  });
  return self;
})();
