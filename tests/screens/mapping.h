/* What the tests of a player's own levels share. */
#ifndef SCREENS_MAPPING_H
#define SCREENS_MAPPING_H

#include "screens/console.h"

#define assert_notice(console, part)                                                             \
    do {                                                                                         \
        if (!strstr((console)->game->screens.notice.text, (part)))                               \
            fail_msg("\"%s\" does not have \"%s\"", (console)->game->screens.notice.text, part); \
    } while (0)

/* Until every saved file has been seen and read. */
void wait_for_reload(console_t *console);

/* A square picture, in the format of its name's ending. Its top half is `upper`, as 0xRRGGBB. */
void put_picture(const console_t *console, const char *name, int side, uint32_t upper,
                 uint32_t lower);

/* Of the game's picture at the default size. */
pixel_t pixel_shown(const console_t *console, int x, int y);

/* Whether the starter's lawn, in front of the start, is red. */
bool lawn_is_red(const console_t *console);

#endif
