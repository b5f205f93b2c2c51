// @ts-check
// Registers the kernel with JupyterLite.

import {Folder} from "./folder.js";
import {Kernel} from "./kernel.js";

/** @import {Contents, KernelClient, KernelSpecs, Signal} from "./types.d.ts" */

const logo = new URL("logo.svg", import.meta.url).href;

/**
 * @param {{IKernelSpecs: object, IKernelClient: object}} services
 * @param {{Signal: new (sender: object) => Signal}} signaling
 */
export function plugin({IKernelSpecs, IKernelClient}, signaling) {
  return {
    id: "hackenbush-kernel:plugin",
    autoStart: true,
    requires: [IKernelSpecs, IKernelClient],
    /** @type {(app: {serviceManager: {contents: Contents}}, specs: KernelSpecs, client: KernelClient) => void} */
    activate(app, specs, client) {
      /** @type {Map<string, Kernel>} */
      const kernels = new Map();
      specs.register({
        spec: {name: "hackenbush", display_name: "Hackenbush (Go)", language: "go", argv: [], resources: {"logo-32x32": logo, "logo-64x64": logo}},
        async create(options) {
          const kernel = new Kernel(options, new Folder(app.serviceManager.contents, options.location), signaling.Signal);
          kernels.set(options.id, kernel);
          return kernel;
        },
      });
      // JupyterLite's own interrupt only drops the cells that are waiting. This kernel can stop the one that runs.
      const interrupt = client.interrupt.bind(client);
      client.interrupt = async (id) => {
        const kernel = kernels.get(id);
        await (kernel && !kernel.isDisposed ? kernel.interrupt() : interrupt(id));
      };
    },
  };
}
