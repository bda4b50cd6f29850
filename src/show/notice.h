/* A message at the top of the picture, over every screen. */
#ifndef SHOW_NOTICE_H
#define SHOW_NOTICE_H

#include "base/report.h"
#include "ui/pen.h"

/* All zeros is none. */
typedef struct {
    char text[REPORT_MAX_LENGTH];
    bool is_error, is_warning;
    int32_t ticks_left;
} notice_t;

void notice_tell(notice_t *notice, const char *format, ...) PRINTF_LIKE(2, 3);

/* `message` is a report's. Its file is shown without the folders. */
void notice_error(notice_t *notice, const char *message);
void notice_failed_save(notice_t *notice, const char *message);

/* Shows the report's first error, or else its last warning, and how many more there are. It clears
 * the warnings. True if there is no error. */
bool notice_check(notice_t *notice, report_t *report);

/* True if it has just gone. */
bool notice_tick(notice_t *notice);

/* Over a HUD it stands lower, clear of the clock and the splits. */
void notice_draw(const notice_t *notice, const pen_t *pen, bool over_hud);

#endif
