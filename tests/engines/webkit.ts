// WebKitGTK's MiniBrowser, which has no background networking, on a virtual display over WebDriver.
// Not in deno.json, or everyone who serves the game would download it.
// deno-lint-ignore no-import-prefix
import selenium from "npm:selenium-webdriver@4.54.0";
import { PATIENCE_MS, until } from "../browser/harness/app.ts";
import { type Driver, need } from "./driver.ts";

const { Builder, Key } = selenium;
const KEYS = {
  ArrowUp: Key.ARROW_UP,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  Enter: Key.RETURN,
  End: Key.END,
};

function start(running: AsyncDisposableStack, program: string, options: Deno.CommandOptions) {
  const quiet = { stdin: "null", stdout: "null", stderr: "null" };
  return running.use(new Deno.Command(program, { ...quiet, ...options }).spawn());
}

async function startDisplay(running: AsyncDisposableStack): Promise<string> {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"];
  const { stdout } = start(running, await need("Xvfb", "xvfb"), { args, stdout: "piped" });
  const { value } = await stdout.getReader().read();
  return `:${new TextDecoder().decode(value).trim()}`;
}

async function startDriver(running: AsyncDisposableStack): Promise<string> {
  const program = await need("WebKitWebDriver", "webkit2gtk-driver");
  const env = { DISPLAY: await startDisplay(running), GIO_USE_PROXY_RESOLVER: "dummy" };
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  listener.close();
  start(running, program, { args: ["--host=127.0.0.1", `--port=${port}`], env });
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/status`).then((answer) => answer.json(), () => false));
  return url;
}

export async function openWebKit(): Promise<Driver> {
  await using starting = new AsyncDisposableStack();
  const session = await new Builder().disableEnvironmentOverrides()
    .usingServer(await startDriver(starting))
    .withCapabilities({
      browserName: "MiniBrowser",
      timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS },
    }).build();
  starting.defer(() => session.quit());
  const version = (await session.getCapabilities()).getBrowserVersion();
  const running = starting.move();

  async function evaluate(inPage, argument) {
    const script = `return Promise.resolve((${inPage})(arguments[0])).then(JSON.stringify)`;
    return JSON.parse(await session.executeScript(script, argument ?? null) ?? "null");
  }

  return {
    version: `WebKitGTK ${version}`,
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate,
    trace(first, ...rest) {
      const to = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
      const mouse = session.actions({ async: true }).move(to(first)).press();
      for (const point of rest) mouse.move(to(point));
      return mouse.release().perform();
    },
    press: (key) => session.actions({ async: true }).sendKeys(KEYS[key] ?? key).perform(),
    async resize(width, height) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      // The toolbar also keeps the window from being narrower than this.
      await session.manage().window().setRect({
        width: Math.max(width, 450),
        height: height + toolbar,
      });
    },
    screenshot: async () => Uint8Array.fromBase64(await session.takeScreenshot()),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
