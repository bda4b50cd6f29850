// The game's data: what the title needs comes at once, and any other file when it is first opened.
/* exported fetchFirstFiles, provideTheRest */
const INPUT_OUTPUT_ERROR = 29;

// A failure's message is the file's name.
async function fetchWhole(name, size, onBytes) {
  try {
    const response = await fetch(name, { cache: "no-cache" });
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
      },
    }));
    const blob = await new Response(counted).blob();
    if (response.ok && blob.size === (size ?? blob.size)) return blob;
  } catch {
    // It is reported below.
  }
  throw new Error(name);
}

async function fetchFirstFiles(onProgress) {
  const lines = (await (await fetchWhole("sizes.txt", null, () => {})).text()).trim().split("\n");
  const sizes = new Map(lines.map((line) => line.split(" ")).map(([size, name]) => [name, Number(size)]));
  const names = ["program.bin", "first.zip"];
  const total = names.reduce((sum, name) => sum + sizes.get(name), 0);
  let done = 0;
  const [program, zip] = await Promise.all(names.map((name) =>
    fetchWhole(name, sizes.get(name), (count) => onProgress((done += count) / total))));
  // A plain server compresses nothing, so the program is stored compressed.
  const unpacked = program.stream().pipeThrough(new DecompressionStream("gzip"));
  return {
    program: await new Response(unpacked).arrayBuffer(),
    zip: new Uint8Array(await zip.arrayBuffer()),
    rest: new Map([...sizes].filter(([name]) => name.startsWith("data/"))),
  };
}

function fetchAndWait(name, size, onProgress) {
  const request = new XMLHttpRequest();
  request.open("GET", name, false);
  request.setRequestHeader("Cache-Control", "no-cache"); // a copy from an older version would not fit
  request.responseType = "arraybuffer";
  request.onprogress = ({ loaded }) => onProgress(loaded / size);
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 && request.response.byteLength === size ? new Uint8Array(request.response) : null;
}

// Each file that has yet to come is there from the start, and empty, so that folders can be listed.
function provideTheRest(FS, sizes, onProgress, onFailure) {
  const LARGE = 100000; // bytes that are worth a progress bar
  for (const name of sizes.keys()) {
    FS.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    FS.writeFile(`/${name}`, "");
  }
  const open = FS.open;
  FS.open = (path, ...rest) => {
    const name = typeof path === "string" ? path.slice(1) : "";
    const size = sizes.get(name);
    if (size !== undefined) {
      const note = (share) => size > LARGE && onProgress(share);
      note(0);
      const bytes = fetchAndWait(name, size, note);
      if (!bytes) {
        onFailure(name.slice("data/".length));
        throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
      }
      sizes.delete(name);
      FS.writeFile(path, bytes);
    }
    return open(path, ...rest);
  };
}
