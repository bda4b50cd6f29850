/* A save state: a bookmark, the level's name, and the little else that the next tick depends on.
 * The picture and the sound follow from those. One from outside play holds none of it. */
#ifndef SAVE_SNAPSHOT_H
#define SAVE_SNAPSHOT_H

#include "save/bookmark.h"

#define SNAPSHOT_BYTES 8192
#define SNAPSHOT_NAME "save state" /* in messages */

enum {
    SNAPSHOT_IN_PLAY = 1 << 0,
    SNAPSHOT_PAUSED = 1 << 1,
    SNAPSHOT_AIM_LATCHED = 1 << 3,
    SNAPSHOT_LOOKS_PAIRED = 1 << 4,
};

typedef struct {
    uint32_t flags;
    struct {
        int32_t finished_ticks, speed_credit; /* as in attempt_t */
        uint32_t held, spent, unread; /* as in controls_t; in play, `held` is its `acting` */
    } counts;
    char level[LISTING_NAME_SIZE];
    bookmark_t bookmark;
} snapshot_t;

/* False if there is not enough memory. */
bool snapshot_write(const snapshot_t *snapshot, uint8_t bytes[SNAPSHOT_BYTES]);
bool snapshot_open(snapshot_t *snapshot, const uint8_t *bytes, size_t size, report_t *report);

#endif
