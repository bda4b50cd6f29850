#include "common/scaling.h"

#include "base/common.h"

enum {
    SHORT_SIDE = 240,
};

extent_t scaling_picture_for(extent_t screen)
{
    int factor = int_max(int_min(screen.width, screen.height) / SHORT_SIDE, 1);
    return (extent_t){screen.width / factor, screen.height / factor};
}

placement_t scaling_place(extent_t picture, extent_t screen)
{
    int factor = int_min(screen.width / picture.width, screen.height / picture.height);
    extent_t shown = {picture.width * factor, picture.height * factor};
    if (factor == 0) {
        shown.width = int_min(screen.width, picture.width * screen.height / picture.height);
        shown.height = int_min(screen.height, picture.height * screen.width / picture.width);
    }
    return (placement_t){(screen.width - shown.width) / 2, (screen.height - shown.height) / 2,
                         shown.width, shown.height};
}
