/* A Linux frame buffer. An ordinary file can stand in for one, with the profile's size and depth.
 */
#ifndef FBDEV_SCREEN_H
#define FBDEV_SCREEN_H

#include "base/bytes.h"
#include "common/profile.h"
#include "fbdev/blit.h"
#include "fbdev/console.h"
#include "fbdev/flipper.h"

#include <linux/fb.h>

typedef struct {
    int descriptor;
    bool is_device;
    console_t console;
    struct fb_var_screeninfo mode;
    char driver[sizeof(((struct fb_fix_screeninfo *)0)->id) + 1];
    bool wait_for_refresh;
    bool has_hidden_page; /* a stand-in is taken to, if the profile flips pages */
    uint32_t waited_us;   /* in the last screen_show */

    uint8_t *memory;
    size_t memory_size;
    size_t visible; /* the offset of what was showing at the start */
    uint32_t pages, page;
    extent_t picture; /* the last one's size */
    uint32_t pages_to_clear;
    blitter_t blitter;
    flipper_t flipper; /* runs if there are several pages */
} screen_t;

/* Call it before any thread starts. Close the screen whether or not it succeeds. */
bool screen_open(screen_t *screen, const char *path, const profile_t *profile, report_t *report);
void screen_close(screen_t *screen);

/* As the player holds it. */
extent_t screen_size(const screen_t *screen);

/* The next page, if a picture of this size can be drawn there as it is, unseen and with no wait. */
bool screen_lend_page(screen_t *screen, extent_t size, canvas_t *page);

/* `picture` may be the page that was lent. */
void screen_show(screen_t *screen, const canvas_t *picture);
void screen_describe(const screen_t *screen, buffer_t *text);

#endif
