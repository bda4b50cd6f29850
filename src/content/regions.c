#include "content/regions.h"

static const weather_t NOON = {"day", 0, 0xfff6e2, 0xa4b6de, 0xcedef4};
static const weather_t SUMMER = {"day", 0, 0xfff4c4, 0x96b2b0, 0xd0e4e8};
static const weather_t DAWN = {"dawn", 3, 0xffecd2, 0xb0a8ce, 0xf6d0cc};
static const weather_t SUNSET = {"dusk", 1, 0xffd6a0, 0xa892be, 0xeca48c};
static const weather_t EVENING = {"dusk", 1, 0xffdeba, 0x969cd6, 0xeca48c};
static const weather_t MOONLIGHT = {"night", 0, 0xd4e0ff, 0x9098d4, 0x3e4c84};

// clang-format off
#define BUILT_OF(wall, house, floor, landing, roof, leaves, tower) \
    {{"stone", wall}, {"stone_brick", house}, {"stone_flags", floor}, {"stone_tiles", landing}, \
     {"stone_roof", roof}, {"stone_blossom", leaves}, {"stone_gatehouse", tower}}

const region_t regions[REGION_COUNT] = {
    {"The Cascade", "slides", "cascade", {&NOON, &DAWN, &NOON},
     BUILT_OF("stone_block", "stone_plaster", "stone_flags", "stone_tiles", "stone_copper", "stone_blossom", "stone_gardens"),
     {"Misty", "Silver", "Singing", "Tumbling", "Glassy", "Rainbow", "Heron's", "Lily"},
     {"Weir", "Falls", "Springs", "Reach", "Rill", "Waters", "Ford", "Gardens"}},
    {"Clock Town", "wall runs", "clock_town", {&SUNSET, &NOON, &SUNSET},
     BUILT_OF("stone_brick", "stone_plaster", "stone_cobbles", "stone_flags", "stone_roof", "stone_leaves", "stone_library"),
     {"Ticking", "Crooked", "Brass", "Chiming", "Tinker's", "Market", "Cuckoo", "Narrow"},
     {"Lane", "Row", "Gables", "Mile", "Alley", "Quarter", "Parade", "Roofs"}},
    {"The Beacon", "wall kicks", "beacon", {&MOONLIGHT, &EVENING, &MOONLIGHT},
     BUILT_OF("stone_dark", "stone_block", "stone_flags", "stone_tiles", "stone_slate", "stone_leaves", "stone_foundry"),
     {"Ember", "Owl's", "Smoky", "Sentry's", "Flint", "Burning", "Iron", "Lonely"},
     {"Watch", "Ramparts", "Rounds", "Walls", "Vigil", "Bastions", "March", "Gates"}},
    {"The Windmills", "leaps", "windmills", {&DAWN, &NOON, &SUMMER},
     BUILT_OF("stone_plaster", "stone", "stone_grass", "stone_wood", "stone_roof", "stone_blossom", "stone_belfry"),
     {"Gusty", "Barley", "Miller's", "Whistling", "Golden", "Lark's", "Breezy", "Poppy"},
     {"Downs", "Fields", "Ridge", "Acres", "Meadows", "Common", "Heath", "Furlong"}},
    {"The Old Orchard", "climbs", "orchard", {&SUMMER, &DAWN, &SUNSET},
     BUILT_OF("stone_rock", "stone_dark", "stone_cobbles", "stone_grass", "stone_slate", "stone_blossom", "stone_gatehouse"),
     {"Mossy", "Quince", "Tangled", "Drowsy", "Cherry", "Hermit's", "Wild", "Honey"},
     {"Grove", "Walk", "Arbour", "Terraces", "Thicket", "Ruins", "Dell", "Boughs"}},
    {"Sky Harbour", "hookshots", "harbour", {&EVENING, &NOON, &MOONLIGHT},
     BUILT_OF("stone", "stone_copper", "stone_wood", "stone_flags", "stone_slate", "stone_leaves", "stone_orrery"),
     {"Drifting", "Pilot's", "Salty", "Tarry", "Cloud", "Smuggler's", "Gull's", "Outer"},
     {"Quay", "Wharf", "Moorings", "Roads", "Passage", "Docks", "Jetty", "Crossing"}},
};
// clang-format on
