// Two at one screen.
import { onChange } from "./dom.js";

onChange("data-cue", (banner) => banner.matches(".hand-over") && scrollTo(0, 0));

// A browser may keep a page that is left, and show it on Back before any script can reload it.
// By then the screen may have changed hands, so the page is kept without its fleet.
addEventListener("pagehide", () => document.getElementById("stage")?.replaceChildren());
