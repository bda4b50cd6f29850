// The keyboard, the mouse, gamepads and the touch screen, as the game's input.

// In the order of handhold_button_t, with each one's number on a standard gamepad.
const BUTTONS = Object.entries({
  up: 12, down: 13, left: 14, right: 15, south: 0, east: 1, west: 2, north: 3,
  l1: 4, r1: 5, start: 9, select: 8, l2: 6, r2: 7,
});
const bit = (name) => 1 << BUTTONS.findIndex(([other]) => other === name);

// The game numbers keys as USB does. These are three runs of them.
const numbered = (first, codes) => codes.map((code, index) => [code, first + index]);
const KEYS = new Map([
  ...numbered(4, [
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
    ...[..."1234567890"].map((digit) => `Digit${digit}`),
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight",
    "Backslash", "IntlHash", "Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash",
  ]),
  ...numbered(73, [
    "Insert", "Home", "PageUp", "Delete", "End", "PageDown", "ArrowRight", "ArrowLeft", "ArrowDown",
    "ArrowUp", "NumLock", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd",
    "NumpadEnter", ...[..."1234567890"].map((digit) => `Numpad${digit}`),
  ]),
  ...numbered(224, ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight"]),
]);
const MOUSE_KEYS = [0x100, 0x102, 0x101, 0x103, 0x104];
const STICK_MOST = 32767;
const STICK_IN_USE = 0.5;
const DPAD_DEAD = 0.1; // of its width
const DIAGONAL = Math.tan(Math.PI / 8);

export class Controls {
  onMouseLost = () => {};
  #canvas;
  #keys = new Set();
  #fingers = new Map();
  // A press counts until a tick has seen it, however short it was.
  #unseen = { keys: new Set(), buttons: 0 };
  #sent = { keys: [], buttons: 0 };
  #mouse = [0, 0];
  #isKeyboard = true;
  #isPlaying = false;

  constructor(canvas, touch) {
    this.#canvas = canvas;
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToTouch(touch);
  }

  #press(key) {
    this.#keys.add(key);
    this.#unseen.keys.add(key);
    this.#isKeyboard = true;
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      if (!KEYS.has(event.code) || event.metaKey || event.target instanceof HTMLButtonElement) return;
      if (!event.ctrlKey || this.#isPlaying) event.preventDefault();
      if (!event.repeat) this.#press(KEYS.get(event.code));
    });
    addEventListener("keyup", (event) => this.#keys.delete(KEYS.get(event.code)));
  }

  #listenToMouse() {
    const isCaught = () => document.pointerLockElement === this.#canvas;
    this.#canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    this.#canvas.addEventListener("mousedown", (event) => {
      if (this.#isPlaying && !isCaught()) this.#canvas.requestPointerLock?.();
      else this.#press(MOUSE_KEYS[event.button]);
    });
    addEventListener("mouseup", (event) => this.#keys.delete(MOUSE_KEYS[event.button]));
    addEventListener("mousemove", ({ movementX, movementY }) => {
      if (isCaught()) this.#mouse = [this.#mouse[0] + movementX, this.#mouse[1] + movementY];
    });
    // The browser keeps the Escape that frees the mouse to itself.
    document.addEventListener("pointerlockchange", () => !isCaught() && this.#isPlaying && this.onMouseLost());
  }

  // A thumb may slide from one button to the next. One that began on the d-pad stays with it.
  #listenToTouch(touch) {
    const dpad = touch.querySelector("#dpad");
    const under = ({ target, clientX, clientY }) => {
      if (target !== dpad) {
        const name = document.elementFromPoint(clientX, clientY)?.dataset.button;
        return name ? bit(name) : 0;
      }
      const box = dpad.getBoundingClientRect();
      const [x, y] = [(clientX - box.x) / box.width - 0.5, (clientY - box.y) / box.height - 0.5];
      if (Math.hypot(x, y) < DPAD_DEAD) return 0;
      return (Math.abs(x) > Math.abs(y) * DIAGONAL ? bit(x < 0 ? "left" : "right") : 0) |
             (Math.abs(y) > Math.abs(x) * DIAGONAL ? bit(y < 0 ? "up" : "down") : 0);
    };
    const note = (event) => {
      if (event.buttons) this.#fingers.set(event.pointerId, under(event));
      else this.#fingers.delete(event.pointerId);
      this.#unseen.buttons |= this.#touched();
      this.#isKeyboard = false;
      for (const button of touch.querySelectorAll("[data-button]")) {
        button.classList.toggle("held", (this.#touched() & bit(button.dataset.button)) !== 0);
      }
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) touch.addEventListener(type, note);
    touch.addEventListener("contextmenu", (event) => event.preventDefault());
    touch.hidden = !matchMedia("(pointer: coarse)").matches;
    this.#isKeyboard = touch.hidden;
    addEventListener("touchstart", () => (touch.hidden = false));
  }

  #touched() {
    return [...this.#fingers.values()].reduce((all, buttons) => all | buttons, 0);
  }

  static #pads() {
    return (navigator.getGamepads?.() ?? []).filter(Boolean);
  }

  read() {
    let buttons = this.#touched() | this.#unseen.buttons;
    const sticks = [0, 0, 0, 0];
    for (const pad of Controls.#pads()) {
      const held = BUTTONS.filter(([, number]) => pad.buttons[number]?.pressed);
      for (const [name] of held) buttons |= bit(name);
      pad.axes.slice(0, sticks.length).forEach((axis, index) => {
        if (Math.abs(axis * STICK_MOST) > Math.abs(sticks[index])) sticks[index] = Math.round(axis * STICK_MOST);
      });
      if (held.length > 0 || sticks.some((axis) => Math.abs(axis) > STICK_IN_USE * STICK_MOST)) this.#isKeyboard = false;
    }
    const mouse = this.#mouse.map(Math.round);
    this.#mouse = [0, 0];
    this.#sent = { keys: [...new Set([...this.#keys, ...this.#unseen.keys])], buttons };
    return { ...this.#sent, sticks, mouse, isKeyboard: this.#isKeyboard };
  }

  follow({ ticks, isPlaying, rumble }) {
    if (ticks > 0) {
      for (const key of this.#sent.keys) this.#unseen.keys.delete(key);
      this.#unseen.buttons &= ~this.#sent.buttons;
    }
    this.#isPlaying = isPlaying;
    if (!isPlaying && document.pointerLockElement) document.exitPointerLock();
    for (const pad of rumble && !this.#isKeyboard ? Controls.#pads() : []) {
      pad.vibrationActuator?.playEffect("dual-rumble", { duration: 40, strongMagnitude: rumble / 255 });
    }
  }

  release() {
    this.#keys.clear();
    this.#fingers.clear();
  }
}
