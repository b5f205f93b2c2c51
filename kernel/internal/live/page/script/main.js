// @ts-check

import {Page} from "./page.js";
import {addWorkPanel} from "./work.js";

const page = new Page();
addWorkPanel(page);
document.body.classList.add("live");
