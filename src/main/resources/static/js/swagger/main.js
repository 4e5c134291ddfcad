// Starts Swagger UI with the document that the page links to.

import { shortenReply } from "./shorten.js";

/** @typedef {{ content?: object, "x-other-content"?: object }} ApiResponse */
/** @typedef {{ paths: Record<string, Record<string, { responses: Record<string, ApiResponse> }>> }} ApiDocument */

/** @type {(options: object) => unknown} */
const startSwaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

// Only the browser knows the prefix that a proxy has put in front of the service.
const service = new URL("../..", import.meta.url).href.replace(/\/$/, "");

/**
 * Adds the reply types other than JSON, which the document hides from client generators, so Swagger UI offers them.
 * @param {ApiDocument} api
 */
function withAllReplyTypes(api) {
  for (const operation of Object.values(api.paths).flatMap((path) => Object.values(path))) {
    const ok = operation.responses["200"];
    if (ok) ok.content = { ...ok.content, ...ok["x-other-content"] };
  }
  return api;
}

/**
 * Swagger UI takes JSON lines for one JSON value, and would say that it cannot parse them.
 *
 * @param {unknown} ResponseBody
 * @param {{ React: { createElement: (component: unknown, props: object) => unknown } }} system
 * @returns {(props: { contentType?: string }) => unknown}
 */
function showingJsonLinesAsText(ResponseBody, { React }) {
  return (props) => {
    const contentType = props.contentType?.replace("application/x-ndjson", "text/plain");
    return React.createElement(ResponseBody, { ...props, contentType });
  };
}

document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);

try {
  const reply = await fetch(document.getElementById("document")?.getAttribute("href") ?? "");
  if (!reply.ok) throw new Error(`status ${reply.status}`);
  startSwaggerUi({
    dom_id: "#swagger-ui",
    spec: { ...withAllReplyTypes(await reply.json()), servers: [{ url: service }] },
    validatorUrl: null,
    deepLinking: true,
    // This option shows each parameter's range.
    showCommonExtensions: true,
    displayRequestDuration: true,
    plugins: [{ wrapComponents: { responseBody: showingJsonLinesAsText } }],
    responseInterceptor: shortenReply,
  });
} catch (error) {
  document.getElementById("swagger-ui")?.replaceChildren(`The API's description could not be loaded (${error}).`);
}
