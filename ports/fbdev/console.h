/* Keeps the text console off the screen and the keys out of the shell, and puts both back with the
 * frame buffer's mode. A second process waits to do that, so it happens after SIGKILL too. */
#ifndef FBDEV_CONSOLE_H
#define FBDEV_CONSOLE_H

#include <linux/fb.h>
#include <sys/types.h>

typedef struct {
    int frame_buffer;
    struct fb_var_screeninfo mode;
    int terminal; /* -1 where there is no console, as on most handhelds */
    int drawing, keys;
    pid_t keeper;
    int lifeline; /* the keeper wakes when this closes */
} console_t;

/* Call it before any thread starts, and before the mode changes. */
void console_take(console_t *console, int frame_buffer, const struct fb_var_screeninfo *mode);
void console_give_back(console_t *console);

#endif
