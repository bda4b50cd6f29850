#include "game/display.h"

#include "play/reload.h"
#include "render/widen.h"

#include <stdlib.h>

static pixel_t *allocate_pixels(const picture_format_t *format)
{
    return calloc((size_t)format->width * (size_t)format->height, sizeof(pixel_t));
}

bool game_display_open(game_display_t *display, const home_t *home, const picture_format_t *format)
{
    font_init(&display->font);
    governor_load(&display->governor, home);
    display->spare_pixels = allocate_pixels(format);
    return display->spare_pixels != NULL;
}

bool game_display_resize(game_display_t *display, session_t *session,
                         const picture_format_t *format)
{
    pixel_t *pixels = allocate_pixels(format);
    if (!pixels || !reload_format(session, format)) {
        free(pixels);
        return false;
    }
    free(display->spare_pixels);
    display->spare_pixels = pixels;
    return true;
}

void game_display_close(game_display_t *display)
{
    free(display->spare_pixels);
}

static void draw_level(const game_display_t *display, screens_t *screens, const canvas_t *canvas,
                       shortcut_t *shortcut)
{
    session_t *session = screens->session;
    const settings_t *settings = &screens->home->settings;
    stage_view_t view = {.brightness = settings->brightness * FIX_ONE / PERCENT,
                         .is_short_sighted = display->governor.is_short_sighted &&
                                             settings->resolution == RESOLUTION_AUTOMATIC,
                         .shortcut = shortcut};
    debug_t *debug = session->mode == MODE_ATTEMPT ? session->debug : NULL;
    if (debug) {
        debug_outline(debug, &session->play);
        view.lines = debug->lines;
        view.line_count = debug->line_count;
        view.viewpoint = debug->frozen ? &debug->eye : NULL;
    }
    viewpoint_t viewpoint;
    if (screens_top(screens)->view) {
        viewpoint = screens_top(screens)->view(screens);
        view.viewpoint = &viewpoint;
    }
    stage_draw(session->play.stage, &session->play.sim, &view, canvas);
}

static void draw_over_level(const game_display_t *display, screens_t *screens, const pen_t *pen)
{
    screens_top(screens)->draw(screens, pen);
    if (screens->home->settings.frame_time || screens->session->debug)
        frame_meter_draw(&display->meter, pen);
    notice_draw(&screens->notice, pen, screens_top(screens)->has_hud);
}

/* A HUD blends into few rows, and a dry pen finds which. A menu is not worth the trouble. */
static shortcut_t *plan_shortcut(game_display_t *display, screens_t *screens, pen_t pen,
                                 const canvas_t *screen)
{
    pen.is_dry = true;
    pen.shortcut = &display->shortcut;
    pen.shortcut->screen = *screen;
    if (screens_top(screens)->has_hud && screens->session->mode != MODE_NONE)
        draw_over_level(display, screens, &pen);
    else
        shortcut_avoid(pen.shortcut, 0, screen->height);
    return pen.shortcut;
}

void game_display_draw(game_display_t *display, screens_t *screens, const handhold_frame_t *frame)
{
    const picture_format_t *format = &screens->session->format;
    const canvas_t spare = {display->spare_pixels, format->width, format->height, format->width};
    const canvas_t given = {frame->pixels, format->width, format->height,
                            frame->pitch / (ptrdiff_t)sizeof(pixel_t)};
    const canvas_t *canvas = frame->format == HANDHOLD_RGB565 ? &given : &spare;
    pen_t pen = pen_on(canvas, &display->font);
    shortcut_t *shortcut = frame->format == HANDHOLD_RGB565_WRITE_ONLY
                               ? plan_shortcut(display, screens, pen, &given)
                               : NULL;
    if (screens->session->mode == MODE_NONE)
        pen_fill(&pen, (rect_t){0, 0, pen.width + 1, pen.height + 1}, COLOUR_INK);
    else if (screens_top(screens)->hides_level)
        stage_cut(screens->session->play.stage);
    else
        draw_level(display, screens, canvas, shortcut);
    pen.shortcut = shortcut;
    draw_over_level(display, screens, &pen);
    if (shortcut)
        shortcut_finish(shortcut, canvas);
    for (int y = 0; frame->format == HANDHOLD_XRGB8888 && y < canvas->height; y++)
        widen_row((char *)frame->pixels + y * frame->pitch, canvas_row(canvas, y), canvas->width,
                  &(widening_t){0});
}
