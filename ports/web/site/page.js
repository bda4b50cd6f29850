// The page: it shows the pictures that the worker makes, and sends it what the player does.
import { Controls } from "./controls.js";
import { Speaker } from "./speaker.js";

const SEEDED = /^(daily|weekly|race|tower)(:|$)/;
const element = (id) => document.getElementById(id);
const canvas = element("picture");
const controls = new Controls(canvas, element("touch"));
const speaker = new Speaker();

let worker;
let isRunning = false;
let isBusy = false; // the worker has a frame to make
let level = "";

// Text from a link or a file is shown only through here, so it never becomes markup.
function say(text, label = "OK", action = () => {}) {
  element("text").textContent = text;
  element("action").textContent = label;
  element("action").onclick = () => {
    element("message").hidden = true;
    action();
  };
  element("message").hidden = false;
  document.exitPointerLock?.();
}

function download(bytes, name) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
}

function show({ pixels, width, height, shownWidth, shownHeight }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.style.width = `${shownWidth / devicePixelRatio}px`;
  canvas.style.height = `${shownHeight / devicePixelRatio}px`;
  canvas.getContext("2d").putImageData(new ImageData(pixels, width, height), 0, 0);
}

const start = (what = {}) => worker.postMessage({ type: "start", ...what });

const news = {
  progress({ share }) {
    element("loading").hidden = false;
    element("progress").value = share;
  },
  started() {
    isRunning = true;
  },
  frame(frame) {
    isBusy = false;
    element("loading").hidden = true;
    if (frame.pixels) show(frame);
    speaker.play(frame.samples);
    controls.follow(frame);
    level = frame.level;
    element("link").hidden = !SEEDED.test(level);
    Object.assign(document.body.dataset, { level, playing: frame.isPlaying });
    if (frame.hasQuit && isRunning) {
      isRunning = false;
      if (element("message").hidden) say("The game has ended.", "Play", start);
    }
  },
  notice: ({ text }) => say(text),
  refused({ text }) {
    element("loading").hidden = true;
    say(text, "Go to the title", start);
  },
  failed({ name, what }) {
    element("loading").hidden = true;
    say(`The download of ${name} failed.`, "Try again", () => (what ? start(what) : launch()));
  },
  exported: ({ bytes, name }) => download(bytes, name),
};

function launch() {
  worker?.terminate();
  worker = new Worker("worker.js");
  worker.onmessage = ({ data }) => news[data.type](data);
  worker.onerror = (error) => say(`The game has stopped. ${error.message ?? ""}`, "Try again", launch);
  isRunning = isBusy = false;
  worker.postMessage({ type: "load", level: new URLSearchParams(location.search).get("level") ?? "" });
}

function onRefresh(time) {
  requestAnimationFrame(onRefresh);
  if (!isRunning || isBusy) return;
  isBusy = true;
  const { clientWidth, clientHeight } = element("stage");
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.floor(side * devicePixelRatio));
  worker.postMessage({ type: "frame", time, width, height, input: controls.read() });
}

function pause() {
  controls.release();
  if (isRunning) worker.postMessage({ type: "pause" });
}

function send(type, files) {
  if (files.length > 0) worker.postMessage({ type, files: [...files] });
}

async function copyLink() {
  const link = new URL(location.href);
  link.search = new URLSearchParams({ level });
  try {
    await navigator.clipboard.writeText(link.href);
    say(`This link is copied: ${link.href}`);
  } catch {
    say(`The browser would not copy it. The link is ${link.href}`);
  }
}

const actions = {
  link: copyLink,
  full: () => document.documentElement.requestFullscreen(),
  open: () => element("level-file").click(),
  export: () => worker.postMessage({ type: "export" }),
  import: () => element("saves-file").click(),
};
for (const [id, action] of Object.entries(actions)) {
  element(id).onclick = () => {
    element(id).blur(); // or Space would press it again
    action();
  };
}
for (const [id, type] of [["level-file", "open"], ["saves-file", "import"]]) {
  element(id).onchange = ({ target }) => {
    send(type, target.files);
    target.value = "";
  };
}
element("full").hidden = !document.fullscreenEnabled;
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  send("open", event.dataTransfer.files);
});
addEventListener("blur", pause);
document.addEventListener("visibilitychange", () => document.hidden && pause());
controls.onMouseLost = pause;

launch();
requestAnimationFrame(onRefresh);
