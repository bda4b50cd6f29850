#include "game/display.h"

#include "play/reload.h"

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

static void draw_level(screens_t *screens, const canvas_t *canvas)
{
    session_t *session = screens->session;
    stage_view_t view = {.brightness = screens->home->settings.brightness * FIX_ONE / PERCENT};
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

static void widen(const canvas_t *canvas, const handhold_frame_t *frame)
{
    for (int y = 0; y < canvas->height; y++) {
        const pixel_t *from = canvas_row(canvas, y);
        uint32_t *to = (uint32_t *)frame->pixels + y * (frame->pitch / (ptrdiff_t)sizeof *to);
        for (int x = 0; x < canvas->width; x++)
            to[x] = pixel_to_rgb(from[x]);
    }
}

void game_display_draw(game_display_t *display, screens_t *screens, const handhold_frame_t *frame)
{
    const picture_format_t *format = &screens->session->format;
    canvas_t canvas = {display->spare_pixels, format->width, format->height, format->width};
    if (frame->format == HANDHOLD_RGB565) {
        canvas.pixels = frame->pixels;
        canvas.pitch = frame->pitch / (ptrdiff_t)sizeof(pixel_t);
    }
    pen_t pen = pen_on(&canvas, &display->font);
    if (screens->session->mode != MODE_NONE)
        draw_level(screens, &canvas);
    else
        pen_fill(&pen, (rect_t){0, 0, pen.width + 1, pen.height + 1}, COLOUR_INK);
    screens_top(screens)->draw(screens, &pen);
    if (screens->home->settings.frame_time || screens->session->debug)
        frame_meter_draw(&display->meter, &pen);
    notice_draw(&screens->notice, &pen, screens_top(screens)->has_hud);
    if (frame->format == HANDHOLD_XRGB8888)
        widen(&canvas, frame);
}
