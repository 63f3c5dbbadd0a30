// What the computer tells a phone about its player. docs/phones.md describes the fields.

/**
 * @typedef {{motion: string, level?: string, title?: string, by: string, asked: boolean,
 *   yes: number, no: number, voters: number}} Vote
 * @typedef {{serial: number, name: string, text: string}} ChatLine
 * @typedef {object} State
 * @property {boolean} joined
 * @property {string} name
 * @property {number} colour
 * @property {string} rgb
 * @property {number} hat
 * @property {number} hats
 * @property {number[]} prices
 * @property {number} truffles
 * @property {string} status
 * @property {number} place
 * @property {boolean} menu
 * @property {boolean} touchpad
 * @property {string[]} can
 * @property {Vote | null} vote
 * @property {ChatLine[]} chat
 * @property {{serial: number, kind: string} | null} buzz
 * @property {{serial: number, code: string} | null} notice
 */

/** @type {Readonly<State>} */
export const NO_STATE = {
  joined: false, name: "", colour: 0, rgb: "", hat: 0, hats: 0, status: "playing", place: 0, menu: false, can: [],
  touchpad: false, prices: [], truffles: 0, vote: null, chat: [], buzz: null, notice: null,
};
