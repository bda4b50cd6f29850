// Keeps the files of the player's folder in the browser's database.
/* exported keepSaves */
const STORE = "files";

const outcome = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// The game saves a file by renaming a draft, so those are the moments to store one. Each file is
// stored alone, and shown to any other tab, whose game then merges it with its own.
async function keepSaves(FS, home, onRefused) {
  const [rename, unlink] = [FS.rename, FS.unlink];
  const tabs = new BroadcastChannel(`handhold ${location.pathname}`);
  const take = (path, bytes) => {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (bytes) FS.writeFile(path, bytes);
    else if (FS.analyzePath(path).exists) unlink(path);
  };
  let database;
  let isRefused = false;
  const refuse = () => {
    if (!isRefused) onRefused();
    isRefused = true;
  };

  FS.mkdirTree(home);
  try {
    const opening = indexedDB.open("handhold", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await outcome(opening);
    const files = database.transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
    paths.forEach((path, index) => take(path, contents[index]));
  } catch {
    refuse();
  }

  const store = (path) => {
    if (!path.startsWith(`${home}/`)) return;
    const bytes = FS.analyzePath(path).exists ? FS.readFile(path) : null;
    tabs.postMessage({ path, bytes });
    try {
      const change = database.transaction(STORE, "readwrite");
      change.onabort = refuse;
      if (bytes) change.objectStore(STORE).put(bytes, path);
      else change.objectStore(STORE).delete(path);
      change.commit();
    } catch {
      refuse();
    }
  };
  tabs.onmessage = ({ data }) => take(data.path, data.bytes);
  FS.rename = (from, to) => {
    rename(from, to);
    store(to);
    store(from);
  };
  FS.unlink = (path) => {
    unlink(path);
    store(path);
  };
}
