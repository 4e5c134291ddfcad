import { shortenReply } from "./shorten.js";

/** @type {(options: object) => unknown} */
const startSwaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);

try {
  const reply = await fetch("v3/api-docs");
  if (!reply.ok) throw new Error(`status ${reply.status}`);
  // Only the browser knows the prefix that a proxy has put in front of the service.
  const servers = [{ url: new URL(".", document.baseURI).href.replace(/\/$/, "") }];
  startSwaggerUi({
    dom_id: "#swagger-ui",
    spec: { ...(await reply.json()), servers },
    validatorUrl: null,
    deepLinking: true,
    displayRequestDuration: true,
    responseInterceptor: shortenReply,
  });
} catch (error) {
  document.getElementById("swagger-ui")?.replaceChildren(`The API's description could not be loaded (${error}).`);
}
