#include "show/notice.h"

#include "ui/print.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    NOTICE_TICKS = 3 * TICKS_PER_SECOND,
    WARNING_TICKS = 6 * TICKS_PER_SECOND,
    ERROR_TICKS = 20 * TICKS_PER_SECOND,
    MARGIN = 4,
    BELOW_HUD = 42,
    MOST_LINES = 6,
};

void notice_tell(notice_t *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = notice->is_warning = false;
    notice->ticks_left = NOTICE_TICKS;
}

static const char *without_folder(const char *message)
{
    const char *name = message;
    for (const char *at = message; *at && *at != ':'; at++)
        name = *at == '/' ? at + 1 : name;
    return name;
}

static void show_error(notice_t *notice, const char *lead, const char *message)
{
    notice_tell(notice, "%s%s", lead, without_folder(message));
    notice->is_error = true;
    notice->ticks_left = ERROR_TICKS;
}

void notice_error(notice_t *notice, const char *message)
{
    show_error(notice, "", message);
}

void notice_failed_save(notice_t *notice, const char *message)
{
    show_error(notice, "Saving failed. ", message);
}

bool notice_check(notice_t *notice, report_t *report)
{
    const int count = report->errors ? report->errors : report->warnings;
    const bool shows_error = notice->is_error && notice->ticks_left > 0;
    report->warnings = 0;
    if (report->errors > 0) {
        notice_error(notice, report->first_error);
    } else if (count > 0 && !shows_error) {
        notice_tell(notice, "%s", without_folder(report->last_warning));
        notice->ticks_left = WARNING_TICKS;
        notice->is_warning = true;
    } else {
        return true;
    }
    size_t length = strlen(notice->text);
    if (count > 1)
        (void)snprintf(notice->text + length, sizeof notice->text - length, " (and %d more)",
                       count - 1);
    return report->errors == 0;
}

bool notice_tick(notice_t *notice)
{
    return notice->ticks_left > 0 && --notice->ticks_left == 0;
}

void notice_draw(const notice_t *notice, const pen_t *pen, bool over_hud)
{
    if (notice->ticks_left == 0)
        return;
    rect_t words = print_measure(pen, notice->text, pen->width - 4 * MARGIN);
    words.height = int_min(words.height, MOST_LINES * PEN_LINE_HEIGHT);
    words.x = (pen->width - words.width) / 2;
    words.y = (over_hud ? BELOW_HUD : MARGIN) + MARGIN;
    rect_t panel = {words.x - MARGIN, words.y - MARGIN, words.width + 2 * MARGIN,
                    words.height + MARGIN + 2};
    pen_fill(pen, panel, COLOUR_INK);
    pen_fill(pen, (rect_t){panel.x, panel.y + panel.height, panel.width, 1},
             notice->is_error     ? COLOUR_BAD
             : notice->is_warning ? COLOUR_GOLD
                                  : COLOUR_GOOD);
    print_wrapped(pen, words, notice->text, COLOUR_PAPER);
}
