// Runs the game off the page's thread, where it may wait for a download as it would for a disk.
/* global createHandhold, fetchFirstFiles, provideTheRest, keepSaves */
importScripts("handhold.js", "downloads.js", "storage.js");

const HOME = "/home";
const MOST_BYTES = 128 << 20; // of a zip, which is the largest file that the game takes
const FRAME_WORDS = ["pixels", "width", "height", "shownWidth", "shownHeight", "samples",
                     "sampleCount", "ticks", "isPlaying", "hasQuit", "rumble", "level"];

let game;
let started = {}; // what the game was last asked to open

const tell = (type, details, transfers) => postMessage({ type, ...details }, transfers);

// Gives the reason if it failed.
const attempt = (name, ...texts) => game.ccall(name, "string", texts.map(() => "string"), texts);

function start({ level = "", replay = "" }) {
  started = { level, replay };
  const text = attempt("web_start", level, replay);
  if (text) tell("refused", { text });
  else tell("started");
}

// To try a level's download again is to start at that level.
function noteFailure(name) {
  const level = name.match(/^levels\/(.*)\.lvl$/)?.[1];
  const isForTheStart = !level || started.replay;
  tell("failed", { name, what: isForTheStart ? started : { level } });
}

async function put(file, folder) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 128 MiB.`);
  const path = `${folder}/${file.name.replaceAll("/", "_")}`;
  game.FS.mkdirTree(folder);
  game.FS.writeFile("/tmp/draft", new Uint8Array(await file.arrayBuffer()));
  game.FS.rename("/tmp/draft", path);
  return path;
}

function exportSaves(name) {
  const text = attempt("web_pack", HOME, "/tmp/saves.zip");
  if (text) throw new Error(text);
  tell("exported", { bytes: game.FS.readFile("/tmp/saves.zip"), name });
}

// Where a handheld keeps a file of this name.
function folderOf(name) {
  if (/^(records\.sav|settings\.ini|tuning\.ini)/i.test(name)) return HOME;
  if (/\.run$/i.test(name)) return `${HOME}/ghosts`;
  if (/\.sav$/i.test(name)) return `${HOME}/bookmarks`;
  throw new Error(`${name} is not a save. Choose a zip of saves, or files such as records.sav.`);
}

// The game reads a zip as a folder when it is told that the zip is no folder, as POSIX has it.
function reportPathsThroughFiles(FS) {
  const NOT_A_FOLDER = 54;
  const [open, mayLookup] = [FS.open, FS.mayLookup];
  FS.mayLookup = (folder) => (FS.isDir(folder.mode) ? mayLookup(folder) : NOT_A_FOLDER);
  FS.open = (path, ...rest) => {
    if (typeof path === "string" && FS.analyzePath(path).error === NOT_A_FOLDER) throw new FS.ErrnoError(NOT_A_FOLDER);
    return open(path, ...rest);
  };
}

const orders = {
  async load({ level }) {
    const first = await fetchFirstFiles((share) => tell("progress", { share }))
      .catch((error) => tell("failed", { name: error.message }));
    if (!first) return;
    game = await createHandhold({ wasmBinary: first.program });
    reportPathsThroughFiles(game.FS);
    game.FS.writeFile("/tmp/first.zip", first.zip);
    const text = attempt("web_unpack", "/tmp/first.zip", "/data");
    if (text) return tell("failed", { name: "first.zip" });
    game.FS.unlink("/tmp/first.zip");
    provideTheRest(game.FS, first.rest, (share) => tell("progress", { share }), noteFailure);
    await keepSaves(game.FS, HOME, () => tell("notice", {
      text: "The browser will not store your saves, so they last only until you leave. You can still export them.",
    }));
    start({ level });
  },

  start,
  pause: () => game._web_pause(),

  frame({ time, width, height, input }) {
    game._web_hold(input.buttons, ...input.sticks, ...input.mouse, input.isKeyboard);
    for (const key of input.keys) game._web_hold_key(key);
    const address = game._web_frame(time / 1000, (time % 1000) * 1000, width, height);
    const frame = Object.fromEntries(FRAME_WORDS.map((name, index) => [name, game.HEAP32[address / 4 + index]]));
    const pixels = frame.pixels && game.HEAPU8.buffer.slice(frame.pixels, frame.pixels + 4 * frame.width * frame.height);
    tell("frame", {
      ...frame,
      pixels: pixels && new Uint8ClampedArray(pixels),
      samples: game.HEAP16.slice(frame.samples / 2, frame.samples / 2 + frame.sampleCount),
      level: game.UTF8ToString(frame.level),
    }, pixels ? [pixels] : []);
  },

  // A level's own textures may be dropped along with it.
  async open({ files }) {
    const isRun = (file) => /\.run$/i.test(file.name);
    const isLevel = (file) => /\.(map|lvl|zip)$/i.test(file.name);
    const first = files.find(isLevel) ?? files.find(isRun);
    if (!first) throw new Error(`${files[0].name} is not a .run, a .map, a .lvl or a .zip.`);
    for (const file of files) {
      const path = await put(file, `${HOME}/${isRun(file) ? "friends" : "levels"}`);
      if (file === first) started = isRun(file) ? { replay: path } : { level: path };
    }
    start(started);
  },

  export: () => exportSaves("handhold-saves.zip"),

  // The saves that are replaced are handed to the player first.
  async import({ files }) {
    const isZip = (file) => /\.zip$/i.test(file.name);
    const folders = files.map((file) => (isZip(file) ? "/tmp" : folderOf(file.name)));
    game._web_stop();
    try {
      if (game.FS.analyzePath(`${HOME}/records.sav`).exists) exportSaves("handhold-saves-before-import.zip");
      for (const [index, file] of files.entries()) {
        const path = await put(file, folders[index]);
        const text = isZip(file) && attempt("web_unpack_saves", path);
        if (text) throw new Error(text);
      }
      tell("notice", { text: "Your saves are imported." });
    } finally {
      start({});
    }
  },
};

// One at a time, so that no frame runs in the middle of an import.
let queue = Promise.resolve();
onmessage = ({ data }) => {
  queue = queue.then(() => orders[data.type](data)).catch((error) => {
    if (error instanceof WebAssembly.RuntimeError) reportError(error);
    else tell("notice", { text: error.message });
  });
};
