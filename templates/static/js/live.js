// Follows a table. A browser has only six connections to a host, so the one stream is dropped while the page is hidden.

import { call } from "./api.js";

const RETRY_MS = 1500;
const CHECK_MS = 20000;

/** Calls `onView` with each newer view. Returns a function that takes views which arrived some other way. */
export function follow(code, onView, onBehind = () => {}) {
  let stream = null;
  let retry = null;
  let version = -1;

  function take(view) {
    if (view.version <= version) return false;
    version = view.version;
    onView(view);
    return true;
  }

  function hangUp() {
    clearTimeout(retry);
    if (stream) stream.close();
    stream = null;
  }

  function connect() {
    hangUp();
    if (document.hidden) return;
    stream = new EventSource(`/api/tables/${code}/events`);
    stream.onmessage = (event) => {
      onBehind(false);
      take(JSON.parse(event.data));
    };
    stream.onerror = () => {
      hangUp();
      onBehind(true);
      retry = setTimeout(connect, RETRY_MS);
    };
  }

  // A stream cut by a lost network can stay open and silent, so it is checked against the table now and then.
  function check() {
    if (!document.hidden) call("GET", `/api/tables/${code}`).then((view) => take(view) && connect(), connect);
  }

  document.addEventListener("visibilitychange", connect);
  window.addEventListener("online", connect);
  window.addEventListener("pageshow", (event) => event.persisted && connect());
  window.addEventListener("pagehide", hangUp);
  setInterval(check, CHECK_MS);
  connect();
  return take;
}
