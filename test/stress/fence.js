import { Server } from 'node:net';

// Random keys can fill in the form for joining, so the command may call the test's server alone.
const realFetch = globalThis.fetch;

globalThis.fetch = async (address, options) => {
  if (new URL(address).origin !== process.env.ONLY_ORIGIN) throw new TypeError('fetch failed');
  return realFetch(address, options);
};

// They can also open a room "on my network", which must stay on this machine.
const realListen = Server.prototype.listen;

Server.prototype.listen = function (...args) {
  const listening = args.filter((each) => typeof each === 'function');
  return realListen.call(this, 0, '127.0.0.1', ...listening);
};
