#include "ui/print.h"

#include <string.h>

enum {
    LETTER_GAP = 1,
};

static int advance(const pen_t *pen, char byte)
{
    const glyph_t *glyph = font_glyph(pen->font, byte);
    return glyph ? glyph->width + LETTER_GAP : 0;
}

static int width_of(const pen_t *pen, const char *text, size_t length)
{
    int width = 0;
    for (size_t i = 0; i < length; i++)
        width += advance(pen, text[i]);
    return int_max(width - LETTER_GAP, 0);
}

int print_width(const pen_t *pen, const char *text)
{
    return width_of(pen, text, strlen(text));
}

/* A glyph is drawn whole or not at all, so that its pixels need no clipping. */
static void draw_glyph(const pen_t *pen, int x, int y, const glyph_t *glyph, pixel_t colour)
{
    if (x < 0 || y < 0 || x + glyph->width > pen->width || y + FONT_HEIGHT > pen->height) {
        pen_count_loss(pen);
        return;
    }
    int dot = pen->dot;
    pixel_t *corner = canvas_row(&pen->canvas, y * dot) + (ptrdiff_t)x * dot;
    for (int row = 0; row < FONT_HEIGHT; row++) {
        for (int line = 0; line < dot; line++, corner += pen->canvas.pitch) {
            pixel_t *at = corner;
            for (uint8_t bits = glyph->rows[row]; bits; bits = (uint8_t)(bits << 1), at += dot)
                for (int i = 0; i < dot && bits & GLYPH_LEFTMOST_BIT; i++)
                    at[i] = colour;
        }
    }
}

static void draw_flat(const pen_t *pen, int x, int y, const char *text, size_t length,
                      pixel_t colour)
{
    if (pen_is_dry(pen, y, FONT_HEIGHT))
        return;
    for (size_t i = 0; i < length && x < pen->width; i++) {
        const glyph_t *glyph = font_glyph(pen->font, text[i]);
        if (glyph) {
            draw_glyph(pen, x, y, glyph, colour);
            x += glyph->width + LETTER_GAP;
        }
    }
}

static void draw_shadowed(const pen_t *pen, int x, int y, const char *text, size_t length,
                          pixel_t colour)
{
    draw_flat(pen, x + 1, y + 1, text, length, COLOUR_INK);
    draw_flat(pen, x, y, text, length, colour);
}

void print_flat(const pen_t *pen, int x, int y, const char *text, pixel_t colour)
{
    draw_flat(pen, x, y, text, strlen(text), colour);
}

void print_left(const pen_t *pen, int x, int y, const char *text, pixel_t colour)
{
    draw_shadowed(pen, x, y, text, strlen(text), colour);
}

void print_centred(const pen_t *pen, int x, int y, const char *text, pixel_t colour)
{
    print_left(pen, x - print_width(pen, text) / 2, y, text, colour);
}

void print_right(const pen_t *pen, int x, int y, const char *text, pixel_t colour)
{
    print_left(pen, x - print_width(pen, text), y, text, colour);
}

/* How many bytes of `text`, which is not empty, go on its first line. */
static size_t line_length(const pen_t *pen, const char *text, int width)
{
    size_t last_space = 0;
    size_t length = 0;
    for (int used = -LETTER_GAP; text[length] && text[length] != '\n'; length++) {
        last_space = text[length] == ' ' ? length : last_space;
        used += advance(pen, text[length]);
        if (used > width && length > 0)
            return last_space ? last_space : length;
    }
    return length;
}

static const char *next_line(const char *text, size_t length)
{
    text += length + strspn(text + length, " ");
    return text + (*text == '\n');
}

rect_t print_measure(const pen_t *pen, const char *text, int width)
{
    rect_t size = {0};
    for (; *text && size.height < pen->height; size.height += PEN_LINE_HEIGHT) {
        size_t length = line_length(pen, text, width);
        size.width = int_max(size.width, width_of(pen, text, length));
        text = next_line(text, length);
    }
    return size;
}

void print_wrapped(const pen_t *pen, rect_t rect, const char *text, pixel_t colour)
{
    for (int y = 0; *text && y + FONT_HEIGHT <= rect.height; y += PEN_LINE_HEIGHT) {
        size_t length = line_length(pen, text, rect.width);
        draw_shadowed(pen, rect.x, rect.y + y, text, length, colour);
        text = next_line(text, length);
    }
    if (*text)
        pen_count_loss(pen);
}
