// One process, so that the site is built and the browser started once.

import "./topics/delivery.mjs";
import "./topics/links.mjs";
import "./topics/browsing.mjs";
import "./topics/viewer.mjs";
import "./topics/close-up.mjs";
import "./topics/overlays.mjs";
import "./topics/tabs.mjs";
import "./topics/play.mjs";
import "./topics/phone.mjs";
import "./topics/reports.mjs";
