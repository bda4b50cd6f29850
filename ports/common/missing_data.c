#include "common/missing_data.h"

#include "common/pacer.h"
#include "common/picture.h"
#include "ui/menu.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    READING_TICKS = 10 * HANDHOLD_TICKS_PER_SECOND,
    NOTE_SIZE = 200,
};

static void draw(const canvas_t *picture, const font_t *font, int32_t ticks_left)
{
    char note[NOTE_SIZE];
    (void)snprintf(note, sizeof note,
                   "The game's data folder is missing. Copy the whole package again.\n\n"
                   "Press any button to leave.\nHandhold closes in %d s.",
                   (int)(ticks_left - 1) / HANDHOLD_TICKS_PER_SECOND + 1);
    pen_t pen = pen_on(picture, font);
    pen_fill(&pen, (rect_t){0, 0, pen.width + 1, pen.height + 1}, COLOUR_INK);
    menu_t menu = {
        .title = "Handhold cannot start", .note = note, .note_lines = 5, .width = MENU_MAX_WIDTH};
    menu_draw(&pen, &menu, pen.height);
}

void missing_data_show(const platform_t *platform, int32_t ticks)
{
    static font_t font;
    font_init(&font);
    canvas_t picture = picture_create(
        scaling_picture_for(platform->screen_size(platform->context), HANDHOLD_RESOLUTION_LOW));
    pacer_t pacer = pacer_start(platform->microseconds());
    for (int32_t left = READING_TICKS; picture.pixels && ticks != 0 && left > 0;) {
        int due = pacer_advance(&pacer, platform->microseconds());
        if (due == 0) {
            platform->sleep(pacer_wait(&pacer));
            continue;
        }
        draw(&picture, &font, left);
        platform->show(platform->context, &picture);
        news_t news = platform->poll(platform->context);
        if (news.closed || news.control[0])
            break;
        left -= due;
        ticks -= ticks > 0;
    }
    free(picture.pixels);
}
