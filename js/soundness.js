// Whether a response is the file that the build wrote. The page and sw.js both include this.

// A browser refuses a module or a wasm file that comes as any other type.
function hasUsableType(path, response) {
  const needed = { js: "script", mjs: "script", wasm: "application/wasm" }[path.split(".").pop()];
  return !needed || (response.headers.get("Content-Type") ?? "").includes(needed);
}

async function isSound(path, response, hash) {
  if (!response.ok || !hasUsableType(path, response)) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return hash === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
