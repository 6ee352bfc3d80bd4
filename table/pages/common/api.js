// Talking to the server.

import { pause, toast } from "./dom.js";

export class Refusal extends Error {
  constructor(status, answer) {
    super(answer.error ?? "Something went wrong in the table. Its terminal may say what.");
    Object.assign(this, { status, view: answer.view });
  }
}

export async function call(method, path, body, token = localStorage.getItem("token"), signal = undefined) {
  let response, text;
  const silence = new Error("The table is not answering. Is “foecraft table” still running?");
  try {
    response = await fetch(`/api/${path}`, {
      method,
      signal,
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    throw silence;
  }
  if ([502, 503, 504].includes(response.status)) throw silence; // from a proxy in front of it
  const json = response.headers.get("content-type") === "application/json";
  if (!response.ok) throw new Refusal(response.status, json ? JSON.parse(text) : {});
  return JSON.parse(text);
}

export const get = (path) => call("GET", path);
export const post = (path, body, signal) => call("POST", path, body, undefined, signal);

/** Where players reach the table. */
export const origins = ({ public_url, addresses }) =>
  public_url ? [public_url] : addresses.length ? addresses.map((address) => `http://${address}:${location.port}`) : [location.origin];

export const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

let changes = Promise.resolve();
/** Resolves once the server has answered every change that was asked for. */
export const changesSent = () => changes;

/** Changes reach the server in the order in which they were made. */
export function insist(path, body) {
  const sent = changes.then(() => postUntilAnswered(path, body));
  changes = sent.catch(() => {});
  return sent;
}

/** Its id lets the server apply it only once. */
async function postUntilAnswered(path, body) {
  const id = randomId();
  for (;;) {
    try {
      return await post(path, { id, ...body });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      toast(`${error.message} Trying again…`, "bad");
      await pause(1000);
    }
  }
}

/**
 * Gives a function for questions of which only the newest matters. It waits so many milliseconds,
 * asks, and resolves to the answer, or to undefined if it has been called again meanwhile.
 */
export function latestOnly(wait) {
  let latest = 0;
  return async (ask) => {
    const mine = ++latest;
    if (wait && mine > 1) await pause(wait);
    try {
      const answer = mine === latest ? await ask() : undefined;
      return mine === latest ? answer : undefined;
    } catch (error) {
      if (mine === latest) throw error;
    }
  };
}
