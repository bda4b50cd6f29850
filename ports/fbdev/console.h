/* Keeps the text console off the screen and the keys out of the shell, and puts both back with the
 * frame buffer's mode. A second process waits to do that, so it happens after SIGKILL too. */
#ifndef FBDEV_CONSOLE_H
#define FBDEV_CONSOLE_H

#include <linux/fb.h>
#include <linux/input.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

typedef struct {
    int frame_buffer;
    struct fb_var_screeninfo mode;
    int terminal; /* -1 where there is no console, as on most handhelds */
    int drawing, keys;
    struct termios line;
    pid_t keeper;
    int lifeline; /* the keeper wakes when this closes */
} console_t;

/* Call it before any thread starts, and before the mode changes. */
void console_take(console_t *console, int frame_buffer, const struct fb_var_screeninfo *mode);
void console_give_back(console_t *console);

/* For a kernel with no event devices: has the console report keys as they go down and up. Gives a
 * descriptor to read them from, which the caller closes, or -1. */
int console_open_keys(const console_t *console);

/* All zeros is the start of a stream. */
typedef struct {
    int bytes_left;
    bool is_down;
    uint16_t code;
} console_decoder_t;

/* Takes the next byte from that descriptor. True if it completes a key's `event`. */
bool console_decode(console_decoder_t *decoder, uint8_t byte, struct input_event *event);

#endif
