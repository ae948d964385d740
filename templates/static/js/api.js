// Talks to the server. Every failure is an Error whose message can be shown as it is, and which is `passing`
// if the same request may work next time.

const UNREACHABLE = "Rollwright cannot be reached. Check that it is running, and that you are on its Wi-Fi.";
const PATIENCE_MS = 15000;
const STALLED = 408;

/** Resolves to the finished XMLHttpRequest, which, unlike fetch, can report an upload's progress. */
export function send(method, path, { body, token, onProgress, type = "text", patient = false } = {}) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = type;
    request.timeout = patient ? 0 : PATIENCE_MS;
    if (token) request.setRequestHeader("Authorization", `Bearer ${token}`);
    if (onProgress) request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onerror = request.ontimeout = () => reject(Object.assign(new Error(UNREACHABLE), { passing: true }));
    request.onload = () => (request.status < 400 ? resolve(request) : refusal(request).then(reject));
    const isJson = body !== undefined && !(body instanceof FormData);
    if (isJson) request.setRequestHeader("Content-Type", "application/json");
    request.send(isJson ? JSON.stringify(body) : body);
  });
}

export async function call(method, path, options) {
  return JSON.parse((await send(method, path, options)).response);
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

async function refusal(request) {
  const answer = await new Response(request.response).json().catch(() => ({}));
  const passing = request.status >= 500 || request.status === STALLED;
  return Object.assign(new Error(answer.error || UNREACHABLE), { status: request.status, answer, passing });
}
