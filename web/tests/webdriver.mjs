// Drives WebKit by the WebDriver standard, which Chromium and Firefox also speak. It needs a display.
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** The caller ends it with `stop`. */
export async function launchWebKit() {
  const port = await findFreePort();
  const service = new DriverService("WebKitWebDriver", {
    port,
    loopback: true,
    args: [`--port=${port}`],
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}
