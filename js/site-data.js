// With cookies blocked, or in another site's frame, a browser may refuse the page any storage.
// The game then plays without, and Python says that nothing can be saved.
const allowedStores = (() => {
  try {
    if (localStorage && sessionStorage) return [localStorage, sessionStorage];
  } catch {
    // Refused.
  }
  document.documentElement.toggleAttribute("data-no-storage", true);
  return [];
})();

// PyScript will not start until it has read its list of packages from IndexedDB, which keeps it
// waiting on the disk and may be refused. The game has no packages, so it is given an empty list.
(() => {
  function answered(result) {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }
  const list = { getAllKeys: () => answered([]) };
  const database = { transaction: () => ({ objectStore: () => list }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answered(database) } });
})();
