#include "common/scaling.h"

#include "base/common.h"

enum {
    SHORT_SIDE = 240,
};

extent_t scaling_picture_for(extent_t screen, handhold_resolution_t resolution)
{
    int lines = resolution == HANDHOLD_RESOLUTION_LOW ? SHORT_SIDE : 2 * SHORT_SIDE;
    int factor =
        resolution == HANDHOLD_RESOLUTION_FULL ? 1 : int_min(screen.width, screen.height) / lines;
    factor = int_max(factor, (int_max(screen.width, screen.height) - 1) / HANDHOLD_MAX_SIDE + 1);
    return (extent_t){int_max(screen.width / factor, HANDHOLD_MIN_SIDE),
                      int_max(screen.height / factor, HANDHOLD_MIN_SIDE)};
}

extent_t scaling_turn(extent_t extent, int quarter_turns)
{
    return quarter_turns % 2 ? (extent_t){extent.height, extent.width} : extent;
}

screen_area_t scaling_place(extent_t picture, extent_t screen)
{
    int factor = int_min(screen.width / picture.width, screen.height / picture.height);
    extent_t shown = {picture.width * factor, picture.height * factor};
    if (factor == 0) {
        shown.width = int_min(screen.width, picture.width * screen.height / picture.height);
        shown.height = int_min(screen.height, picture.height * screen.width / picture.width);
    }
    return (screen_area_t){(screen.width - shown.width) / 2, (screen.height - shown.height) / 2,
                           shown.width, shown.height};
}
