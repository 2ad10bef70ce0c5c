// A worker inside a sandboxed frame, for JavaScript that the site did not write.
//
// The frame has an origin of its own, so the worker reaches neither the site's storage nor any host.
// Chromium on a desktop also gives it a process of its own, so a program that fills the heap does not end the page.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** The frame is handed the worker's text, and then passes messages both ways. It returns each "ping". */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ data: text, ports: [page] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.onerror = () => page.postMessage("error");
    page.onmessage = ({ data }) => (data === "ping" ? page : worker).postMessage(data);
  };
</script>`;

/** No event tells that a frame has crashed, so it is asked this often, and given up after so many silences. */
const PING_MILLISECONDS = 1000;
const MOST_SILENCES = 10;

/** As much of a `Worker` as a runner needs. */
export class IsolatedWorker {
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onerror = null;
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #silences = 0;
  /** @type {number | undefined} */
  #pings;

  /** @param {URL} script A script without imports. */
  constructor(script) {
    this.#channel.port1.onmessage = (event) => {
      this.#silences = 0;
      if (event.data === "error") this.onerror?.();
      else if (event.data !== "ping") this.onmessage?.(event);
    };
    this.#start(script).catch(() => this.onerror?.());
  }

  /** @param {URL} script */
  async #start(script) {
    // The page fetches it, since no service worker serves a sandboxed frame.
    const response = await fetch(script);
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();

    const frame = this.#frame;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME;
    frame.onload = () => {
      frame.contentWindow?.postMessage(text, "*", [this.#channel.port2]);
      this.#pings = window.setInterval(() => this.#ping(), PING_MILLISECONDS);
    };
    document.body.append(frame);
  }

  #ping() {
    this.#silences += 1;
    if (this.#silences > MOST_SILENCES) this.onerror?.();
    else this.postMessage("ping");
  }

  /** @param {unknown} message */
  postMessage(message) {
    this.#channel.port1.postMessage(message);
  }

  terminate() {
    clearInterval(this.#pings);
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
