// This worker starts the sandbox. The service sends this file with a policy that allows no request at all. A worker
// made from a data: address inherits that policy, and belongs to no origin, so it has no storage and no cookies.

/** @type {Worker} The worker is held here, since a browser may collect an idle one that nothing refers to. */
let sandbox;

self.onmessage = ({ data: { loader, ...runtime }, ports }) => {
  sandbox = new Worker(`data:text/javascript,${encodeURIComponent(loader)}`, { type: "module" });
  sandbox.onerror = () => self.postMessage("failed");
  sandbox.postMessage(runtime, [...ports, ...runtime.files.values()]);
};
