/* All that the page's worker calls. A browser owns the loop, so it asks for one frame at a time. */
#ifndef WEB_BRIDGE_H
#define WEB_BRIDGE_H

#include <stdbool.h>
#include <stdint.h>

#define WEB_DATA "/data"
#define WEB_HOME "/home"

/* What web_frame gives. The worker reads it as a row of 32-bit words. */
typedef struct {
    const uint32_t *pixels; /* RGBA; NULL if the picture has not changed */
    int32_t width, height;
    int32_t shown_width, shown_height; /* on the screen */
    const int16_t *samples;
    int32_t sample_count;
    int32_t ticks; /* that were played */
    int32_t is_playing, has_quit, rumble;
    const char *level;
} web_frame_t;

/* Ends any game that is running, and starts one. Either name may be empty. Gives why it could not,
 * or NULL. */
const char *web_start(const char *level, const char *replay);

/* Saves the player's place. */
void web_stop(void);
void web_pause(void);

/* What is held now. The keys follow, one by one. The mouse's counts add up until a tick. */
void web_hold(uint32_t buttons, int left_x, int left_y, int right_x, int right_y, int mouse_x,
              int mouse_y, bool is_keyboard);
void web_hold_key(int key);

/* Plays the ticks that are due at this time, and draws for a screen of this size. */
const web_frame_t *web_frame(uint32_t seconds, uint32_t microseconds, int width, int height);

/* These copy all that is in a folder into a new zip, and all that is in a zip into a folder. They
 * give why they could not, or NULL. */
const char *web_pack(const char *folder, const char *zip);
const char *web_unpack(const char *zip, const char *folder);

/* The saves may be in a folder of the zip, as when a handheld's whole folder was packed. */
const char *web_unpack_saves(const char *zip);

#endif
