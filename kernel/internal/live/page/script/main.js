// @ts-check

import {Page} from "./page.js";
import {addWidgets} from "./widgets.js";
import {addWorkPanel} from "./work.js";

const page = new Page();
addWidgets(page);
addWorkPanel(page);
document.body.classList.add("live");
