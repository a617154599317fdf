// The downloads of one start, each checked and begun before anything asks for it.
// `heard` is told of every byte.
function startDownloads({ files, modules, mending, kept, heard, failed }) {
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
    const response = await during(fetch(resource, options));
    heard(0);
    const size = response.body ? during(measure(response.clone())) : Promise.resolve(0);
    size.catch(() => {}); // whoever reads the response meets the same error
    return { response, size };
  }

  // Counting a file's bytes takes time that the service worker's copies do not repay.
  async function unwatched(path) {
    const response = await during(fetch(path));
    if (!response.ok) throw new Error(`${path} was not served`);
    heard(files[path].size);
    return { response };
  }

  async function checked(path, options) {
    const { response, size } = await watch(path, options);
    if (!response.ok || !hasUsableType(path, response)) throw new Error(`${path} was not served`);
    const end = size.then((bytes) => {
      if (bytes !== files[path].size) throw new Error(`${path} is not whole`);
    });
    return { response, end };
  }

  async function whole(path, options) {
    const { response, end } = await checked(path, options);
    await end;
    return { response };
  }

  // Keeps a good copy, so that a poor line need not bring it again, and replaces a bad one.
  async function mended(path) {
    try {
      const { response } = await whole(path);
      if (await isSound(path, response, files[path].hash)) return { response };
    } catch {
      // Any cache on the way may be to blame.
    }
    return whole(path, { cache: "reload" });
  }

  // A file without which there is no start. Its response can be read as it arrives.
  function need(path) {
    const download = mending ? mended(path) : kept ? unwatched(path) : checked(path);
    const end = download.then((download) => download.end);
    end.catch(failed);
    return { response: download.then(({ response }) => response), end };
  }

  // A file that Python is likely to ask for, and will judge for itself.
  function expect(path) {
    const download = mending ? mended(path) : watch(path);
    download.catch(() => {});
    early.set(path, download);
  }

  // As `fetch`, for Python.
  async function download(path, options) {
    const begun = options.cache === "reload" ? undefined : early.get(path);
    early.delete(path);
    return begun || listening ? (await (begun ?? watch(path, options))).response : fetch(path, options);
  }

  function preloadModules() {
    for (const href of modules) {
      const link = { rel: "modulepreload", href, onload: () => heard(0), onerror: failed };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
  }

  const lateModules = () => modules.filter((path) => !performance.getEntriesByName(new URL(path, location.href)).length);

  return {
    need,
    expect,
    download,
    // A page gets one try at each module, so a bad copy must be gone before that.
    beginModules: () => Promise.all(mending ? modules.map(mended) : []).then(preloadModules),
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
