// What every page needs. These scripts handle input, sound and focus, and know no rule of any game.
/// <reference types="./htmx.d.ts" />
import "./alerts.js";
import "./ambience.js";
import "./amend.js";
import "./calls.js";
import "./gestures.js";
import "./live.js";
import "./sound.js";

document.documentElement.classList.add("scripted");
