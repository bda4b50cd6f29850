#include "show/scarves.h"

const scarf_kind_t scarf_kinds[SETTINGS_SCARVES] = {
    {"Red", 0, {0xff3028, 0xc81c28, 0xffcc48}},
    {"Sunflower", 2, {0xffd830, 0xf0a020, 0x8c4820}},
    {"Meadow", 5, {0x78e840, 0x30a848, 0xffffff}},
    {"Blossom", 8, {0xff88c8, 0xe04898, 0xffffff}},
    {"Cloud", 12, {0xffffff, 0xb8d0f8, 0x3080ff}},
    {"Twilight", 16, {0xa858ff, 0x6030c0, 0xffa040}},
    {"Ember", 20, {0xff7818, 0x402020, 0xfff070}},
    {"Starlight", 25, {0x202860, 0xffd040, 0xffffff}},
};

int scarves_bought_by(int stars)
{
    int count = 0;
    while (count < SETTINGS_SCARVES && scarf_kinds[count].stars <= stars)
        count++;
    return count;
}
