// What a Tiled project has no setting for: ground that joins up, snapping, and a new map's properties.
// docs/levels.md describes it. Tiled 1.8 reads the JavaScript of 2016.
"use strict";

// As in scripts/make_tilesets.py: tiles 0 to 15 are numbered by the sum of their open sides, and variants follow.
const SIDES = [{ bit: 1, x: 0, y: -1 }, { bit: 2, x: 1, y: 0 }, { bit: 4, x: 0, y: 1 }, { bit: 8, x: -1, y: 0 }];
const INNER_VARIANTS = 16;
const TOP_VARIANTS = 20;
const DECORATIONS = 24;
const TILE_PIXELS = 100;
const TILEDS_OWN_TILE_PIXELS = 32;
const FORMAT = "2";

function isGround(tile) {
  return Boolean(tile) && tile.id < DECORATIONS && tile.property("solid") === true &&
    tile.tileset.wangSets.some((set) => set.name === "Ground");
}

function openSides(id) {
  return id < INNER_VARIANTS ? id : id < TOP_VARIANTS ? 0 : 1;
}

/** Ground runs on past the map's edges. */
function continues(layer, x, y) {
  const isPastEdge = !layer.map.infinite && (x < 0 || y < 0 || x >= layer.width || y >= layer.height);
  return isPastEdge || isGround(layer.tileAt(x, y));
}

/**
 * The Terrain Brush joins only the tiles that a stroke passes from one to the next. This joins all that touch, in and
 * around `region`. With `isPartOfStroke`, one Undo takes back both.
 */
function joinGround(layer, region, isPartOfStroke) {
  const edit = layer.edit();
  edit.mergeable = isPartOfStroke;
  let changes = 0;
  for (const area of region.rects) {
    for (let y = area.y - 1; y <= area.y + area.height; ++y) {
      for (let x = area.x - 1; x <= area.x + area.width; ++x) {
        const tile = layer.tileAt(x, y);
        if (!isGround(tile)) continue;
        const open = SIDES.reduce((sum, side) => sum + (continues(layer, x + side.x, y + side.y) ? 0 : side.bit), 0);
        if (open === openSides(tile.id)) continue;
        edit.setTile(x, y, tile.tileset.tile(open));
        ++changes;
      }
    }
  }
  if (changes > 0) edit.apply();
}

function joinAllGround(group) {
  for (const layer of group.layers) {
    if (layer.isGroupLayer) joinAllGround(layer);
    if (layer.isTileLayer && !layer.locked) joinGround(layer, layer.region(), false);
  }
}

/** A word that is there already becomes the choice. */
function addProperties(map) {
  if (map.property("piggyback") === undefined) map.setProperty("piggyback", FORMAT);
  for (const name of ["look", "mode"]) {
    const old = map.property(name);
    if (old === undefined || typeof old === "string") map.setProperty(name, tiled.propertyValue(name, old || 0));
  }
}

function setUpNewMap(map) {
  if (map.tileWidth === TILEDS_OWN_TILE_PIXELS) map.setTileSize(TILE_PIXELS, TILE_PIXELS);
  addProperties(map);
  map.addLayer(new ObjectGroup("props"));
}

function lastObjectId(group) {
  const lastIn = (layer) => layer.isGroupLayer ? lastObjectId(layer)
    : layer.isObjectLayer ? layer.objects.reduce((last, object) => Math.max(last, object.id), 0) : 0;
  return group.layers.reduce((last, layer) => Math.max(last, lastIn(layer)), 0);
}

/** Snap to Grid does not act on a template that is dropped on the map. Tiled selects it, which is the only sign. */
function snapNewProps(map) {
  let lastId = lastObjectId(map);
  map.selectedObjectsChanged.connect(() => {
    const fresh = map.selectedObjects.filter((object) => object.id > lastId);
    lastId = fresh.reduce((last, object) => Math.max(last, object.id), lastId);
    if (fresh.length !== 1 || !fresh[0].tile || fresh[0].tile.tileset.name !== "props") return;
    const prop = fresh[0];
    const x = Math.round(prop.x / map.tileWidth) * map.tileWidth;
    const y = Math.round(prop.y / map.tileHeight) * map.tileHeight;
    if (x !== prop.x || y !== prop.y) prop.pos = Qt.point(x, y);
  });
}

let hasTurnedSnappingOn = false;

function watch(asset) {
  if (!asset.isTileMap) return;
  asset.regionEdited.connect((region, layer) => joinGround(layer, region, true));
  snapNewProps(asset);
  // Only once, so that it can be turned off again.
  if (!hasTurnedSnappingOn) tiled.trigger("SnapToGrid");
  hasTurnedSnappingOn = true;
}

function addToMapMenu(id, text, change) {
  tiled.registerAction(id, () => {
    const map = tiled.activeAsset;
    if (map && map.isTileMap) map.macro(text, () => change(map));
  }).text = text;
  tiled.extendMenu("Map", [{ action: id, before: "MapProperties" }]);
}

tiled.openAssets.forEach(watch);
tiled.assetOpened.connect(watch);
tiled.assetCreated.connect((asset) => {
  if (asset.isTileMap) asset.macro("Set Up Level", () => setUpNewMap(asset));
});
addToMapMenu("PiggybackJoinGround", "Join Ground", joinAllGround);
addToMapMenu("PiggybackAddProperties", "Add Piggyback's Properties", addProperties);
