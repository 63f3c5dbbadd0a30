// Joins the link to the screens, and decides which of them shows.
import { loadArt } from "./art.js";
import { buzzer } from "./buzzer.js";
import { Chat, chatNodes } from "./chat.js";
import { element } from "./dom.js";
import { stopGestures } from "./gestures.js";
import { JoinScreen } from "./join.js";
import { Link } from "./link.js";
import { phoneMemory, tabMemory } from "./memory.js";
import { Menu } from "./menu.js";
import { PadScreen } from "./pad.js";
import { Profile } from "./profile.js";
import { closeSheets } from "./sheets.js";
import { NO_STATE } from "./state.js";
import { text, translatePage } from "./strings.js";
import { Touchpad } from "./touchpad.js";

/** @import { Art } from "./art.js" */
/** @import { State } from "./state.js" */

const ART_RETRY_MS = 1000;

/** @type {Art | undefined} */
let art;
let state = NO_STATE;
/** Whether `state` came over the present connection. */
let isOnline = false;
/** The name under which this tab plays. With it the page stays a pad, and joins again at each new connection. */
let playerName = tabMemory.get("name");
/** A name that was submitted, and that the computer has yet to take. */
let askedName = "";

translatePage();
stopGestures(closeSheets);
const link = new Link({ connected: askToJoin, lost, refused, state: receive });
const join = new JoinScreen(submit);
const pad = new PadScreen(link);
const touchpad = new Touchpad(link);
const menu = new Menu(link, leave);
const profile = new Profile(link);
const chat = new Chat(link);

function render() {
  const isPlaying = playerName !== "";
  element("join").hidden = isPlaying;
  element("play").hidden = !isPlaying;
  const colour = (state.joined && state.rgb) || "#a5d8ee";
  document.documentElement.style.setProperty("--piglet", colour);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  if (!isPlaying || state.touchpad) pad.releaseKeys();
  if (!isPlaying) closeSheets();
  pad.show(state, isOnline, art);
  touchpad.show(state, isOnline && isPlaying);
  menu.show(state);
  profile.show(state, art);
  chat.show(state);
}

/** @param {string} name empty for nobody */
function playAs(name) {
  playerName = name;
  askedName = "";
  tabMemory.set("name", name);
  if (name) phoneMemory.set("name", name);
}

function askToJoin() {
  join.askForCode(false);
  if (!askedName && !playerName) return;
  profile.repeatPicks();
  link.command("join", { text: askedName || playerName });
}

/**
 * @param {string} name
 * @param {string | undefined} code
 */
function submit(name, code) {
  askedName = name;
  if (link.isWelcome) return askToJoin();
  join.note(text("join.connecting"));
  link.open(code ? { code } : link.invitation);
}

function leave() {
  link.command("leave");
  playAs("");
  render();
}

function lost() {
  isOnline = false;
  render();
}

/** @param {string} why */
function refused(why) {
  const hadInvitation = link.invitation.secret || link.invitation.code;
  if (["secret", "code", "tries", "removed"].includes(why)) join.askForCode(true);
  if (hadInvitation || playerName) join.note(text(`refused.${why}`));
  playAs("");
  state = NO_STATE;
  render();
}

/**
 * Tells of what has happened since that state.
 * @param {State} before
 */
function announce(before) {
  const line = state.chat[state.chat.length - 1];
  if (line && line.serial !== before.chat[before.chat.length - 1]?.serial) pad.toast("chat", ...chatNodes(line));
  const isTyping = document.activeElement instanceof HTMLInputElement;
  if (state.vote?.asked && !before.vote?.asked && !isTyping) closeSheets();
  if (state.buzz && state.buzz.serial !== before.buzz?.serial) buzzer.buzz(state.buzz.kind);
  if (state.notice && state.notice.serial !== before.notice?.serial) {
    const words = text(`notice.${state.notice.code}`);
    if (playerName) pad.toast("notice", words);
    else join.note(words);
    profile.note(words);
  }
}

/** @param {State} next */
function receive(next) {
  const before = state;
  state = { ...NO_STATE, ...next };
  if (isOnline || askedName) announce(before);
  if (state.joined && (playerName || askedName || !isOnline)) playAs(state.name);
  else if (!state.joined && isOnline && before.joined && !askedName) playAs("");  // at the computer's menu
  isOnline = true;
  render();
}

function followAddress() {
  const secret = location.hash.slice(1);
  join.askForCode(!secret && !link.pass);
  if (secret || link.pass) link.open(secret ? { secret } : {});
}

/** The keys work before the pictures arrive. */
function fetchArt() {
  loadArt().then((loaded) => {
    art = loaded;
    for (const screen of [join, pad, profile]) screen.draw(art);
    render();
  }, () => setTimeout(fetchArt, ART_RETRY_MS));
}

window.addEventListener("hashchange", followAddress);
followAddress();
render();
fetchArt();
