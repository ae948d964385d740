// Talks to the server. Every failure is an Error whose message can be shown as it is, and which is `passing`
// if the same request may work next time.

const UNREACHABLE = "Rollwright cannot be reached. Check that it is running, and that you are on its Wi-Fi.";
const PATIENCE_MS = 15000;
const LONG_PATIENCE_MS = 600000;
const STALL_MS = 45000;
const STALLED = 408;

/** Resolves to the finished XMLHttpRequest, which, unlike fetch, can report an upload's progress. */
export function send(method, path, { body, token, onProgress, type = "text", patient = false } = {}) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = type;
    request.timeout = patient ? LONG_PATIENCE_MS : PATIENCE_MS;
    if (token) request.setRequestHeader("Authorization", `Bearer ${token}`);
    if (onProgress) watchUpload(request, onProgress);
    request.onerror = request.ontimeout = request.onabort = () => reject(unreachable());
    request.onload = () => (request.status < 400 ? resolve(request) : refusal(request).then(reject));
    const isJson = body !== undefined && !(body instanceof FormData);
    if (isJson) request.setRequestHeader("Content-Type", "application/json");
    request.send(isJson ? JSON.stringify(body) : body);
  });
}

export async function call(method, path, options) {
  const { response } = await send(method, path, options);
  try {
    return JSON.parse(response);
  } catch (error) {
    // Another network's sign-in page, say.
    throw unreachable();
  }
}

/** Runs `work`, and shows in `place` why it failed, if it does. */
export async function attempt(place, work) {
  place.textContent = "";
  try {
    await work();
  } catch (error) {
    place.textContent = error.message;
  }
}

const unreachable = () => Object.assign(new Error(UNREACHABLE), { passing: true });

/** A browser that has left the Wi-Fi would go on sending for many minutes. */
function watchUpload(request, onProgress) {
  let timer = null;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), STALL_MS);
  };
  request.upload.onloadstart = wait;
  request.upload.onloadend = () => clearTimeout(timer);
  request.upload.onprogress = (event) => {
    wait();
    onProgress(event.loaded / event.total);
  };
}

async function refusal(request) {
  const answer = await new Response(request.response).json().catch(() => ({}));
  const passing = request.status >= 500 || request.status === STALLED;
  return Object.assign(new Error(answer.error || UNREACHABLE), { status: request.status, answer, passing });
}
