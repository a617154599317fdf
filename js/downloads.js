// The downloads of one start. Python would ask for its files one after another, so they are all
// begun at once, and handed over when it does ask. `heard` is told of every byte.
function startDownloads({ files, needed, likely, modules, mending, kept, heard, failed }) {
  const realFetch = window.fetch;
  const address = (path) => new URL(path, location.href).href;
  const early = new Map();
  let underWay = 0;
  let listening = true;

  async function during(work) {
    underWay++;
    try {
      return await work;
    } finally {
      underWay--;
    }
  }

  async function measure(response) {
    const reader = response.body.getReader();
    let size = 0;
    for (let part; !(part = await reader.read()).done; ) {
      size += part.value.length;
      heard(part.value.length);
    }
    return size;
  }

  // The response as soon as it begins, and a promise of its size.
  async function watch(resource, options) {
    const response = await during(realFetch(resource, options));
    heard(0);
    const size = response.body ? during(measure(response.clone())) : Promise.resolve(0);
    size.catch(() => {}); // whoever reads the response meets the same error
    return { response, size };
  }

  // Counting a file's bytes takes time that the service worker's copies do not repay.
  async function unwatched(path) {
    const response = await during(realFetch(path));
    if (!response.ok) throw new Error(`${path} was not served`);
    heard(files[path].size);
    return response;
  }

  async function whole(path, options) {
    const { response, size } = await watch(path, options);
    if (!response.ok || !hasUsableType(path, response)) throw new Error(`${path} was not served`);
    const checked = size.then((bytes) => {
      if (bytes !== files[path].size) throw new Error(`${path} is not whole`);
    });
    // The wasm is compiled as it arrives.
    if (path.endsWith(".wasm") && !mending) checked.catch(failed);
    else await checked;
    return response;
  }

  // Keeps a good copy, so that a poor line need not bring it again, and replaces a bad one.
  async function mended(path) {
    try {
      const response = await whole(path);
      if (await isSound(path, response, files[path].hash)) return response;
    } catch {
      // Any cache on the way may be to blame.
    }
    return whole(path, { cache: "reload" });
  }

  for (const path of needed) {
    const download = mending ? mended(path) : kept ? unwatched(path) : whole(path);
    download.catch(failed);
    early.set(address(path), download);
  }
  // Python judges these itself, as it does the files that it asks for later.
  for (const path of likely) {
    const download = mending ? mended(path) : watch(path).then(({ response }) => response);
    download.catch(() => {});
    early.set(address(path), download);
  }

  window.fetch = (resource, options) => {
    const url = address(resource.url ?? resource);
    const download = options?.cache === "reload" ? undefined : early.get(url);
    early.delete(url);
    if (download) return download;
    return listening ? watch(resource, options).then(({ response }) => response) : realFetch(resource, options);
  };

  function preloadModules() {
    for (const href of modules) {
      const link = { rel: "modulepreload", href, onload: () => heard(0), onerror: failed };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
  }

  const lateModules = () => modules.filter((path) => !performance.getEntriesByName(address(path)).length);

  return {
    // A page gets one try at each module, so a bad copy must be gone before that.
    modulesBegun: Promise.all(mending ? modules.map(mended) : []).then(preloadModules),
    unfinished: () => underWay > 0 || lateModules().length > 0,
    // A module reports no progress. A second download of it tells a slow line from a dead one.
    soundTheLine() {
      for (const path of lateModules()) watch(path, { cache: "no-store" }).catch(() => {});
    },
    stopListening() {
      listening = false;
    },
  };
}
