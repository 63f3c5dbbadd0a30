// Pictures cut from the game's own sheets, each of which is a row of cells with one <g> for each.

const SVG = "http://www.w3.org/2000/svg";
/** What the sheet has in place of the body's colour. */
const STAND_IN = "#ff00ff";
const HAT_RISE = 24;

export const COLOURS = ["#e84142", "#f7931e", "#fad63c", "#4cbb5a", "#42a5f5", "#28388c", "#a05ad2", "#f5f5f5"];

/**
 * @param {string} name
 * @param {number} width of a cell
 * @returns {Promise<(index: number, x?: number, y?: number) => SVGGElement>} copies a cell, with its corner there
 */
async function loadSheet(name, width) {
  const source = await (await fetch(`art/${name}.svg`)).text();
  const cells = new DOMParser().parseFromString(source, "image/svg+xml").querySelectorAll("svg > g");
  return (index, x = 0, y = 0) => {
    const group = document.createElementNS(SVG, "g");
    const cell = cells[index]?.cloneNode(true);
    if (cell instanceof Element) {
      cell.removeAttribute("id");
      group.append(cell);
    }
    group.setAttribute("transform", `translate(${x - index * width} ${y})`);
    return group;
  };
}

/**
 * @param {string} viewBox
 * @param {Element} content
 */
export function framed(viewBox, content) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", viewBox);
  picture.append(content);
  return picture;
}

/** @typedef {Awaited<ReturnType<typeof loadArt>>} Art */

export async function loadArt() {
  const [body, marking, hat, emote, truffle] = await Promise.all(
    [loadSheet("piggy", 72), loadSheet("markings", 20), loadSheet("hats", 72), loadSheet("emotes", 56),
      loadSheet("props/truffle", 44)]);
  return {
    /** @param {number} colour */
    marking: (colour) => framed("0 0 20 20", marking(colour)),
    /** @param {number} index */
    emote: (index) => framed("0 0 56 58", emote(index)),
    truffle: () => framed("0 0 44 44", truffle(0)),
    /**
     * Its feet are at (36, 66).
     * @param {number} colour
     * @param {number} hatNumber 0 for none
     */
    piglet(colour, hatNumber) {
      const group = document.createElementNS(SVG, "g");
      group.append(body(0), marking(colour, 14, 30), hat(hatNumber - 1, 0, -HAT_RISE));
      for (const part of group.querySelectorAll(`[fill="${STAND_IN}"]`)) part.setAttribute("fill", COLOURS[colour] ?? "");
      return group;
    },
  };
}
