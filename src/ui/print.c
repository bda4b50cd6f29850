#include "ui/print.h"

#include <stdio.h>
#include <string.h>

enum {
    LETTER_GAP = 1,
    MAX_LINE_BYTES = 512,
};

static const char DOTS[] = "..";

/* Steps over a character. */
static int advance(const pen_t *pen, const char **text)
{
    glyph_t spare;
    int width = font_next(pen->font, text, &spare)->width;
    return width ? width + LETTER_GAP : 0;
}

static int width_of(const pen_t *pen, const char *text, size_t length)
{
    int width = 0;
    for (const char *end = text + length; text < end;)
        width += advance(pen, &text);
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
    int top = glyph->rows[0] | glyph->rows[1] ? int_max(FONT_HEADROOM - y, 0) : FONT_HEADROOM;
    for (int row = top; row < GLYPH_ROWS; row++) {
        for (int line = 0; glyph->rows[row] && line < dot; line++) {
            pixel_t *at = pen_row(pen, (y + row - FONT_HEADROOM) * dot + line) + (ptrdiff_t)x * dot;
            for (uint16_t bits = glyph->rows[row]; bits; bits = (uint16_t)(bits << 1), at += dot)
                for (int i = 0; i < dot && bits & GLYPH_LEFTMOST_BIT; i++)
                    at[i] = colour;
        }
    }
}

static void draw_flat(const pen_t *pen, int x, int y, const char *text, size_t length,
                      pixel_t colour)
{
    if (pen->is_dry)
        return;
    for (const char *end = text + length; text < end && x < pen->width;) {
        glyph_t spare;
        const glyph_t *glyph = font_next(pen->font, &text, &spare);
        draw_glyph(pen, x, y, glyph, colour);
        x += glyph->width ? glyph->width + LETTER_GAP : 0;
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

/* How many bytes of `text` fit in `width`, up to the end of its line. One character always does. */
static size_t fitting_length(const pen_t *pen, const char *text, int width)
{
    const char *end = text;
    int used = -LETTER_GAP;
    for (const char *next = text; *next && *next != '\n'; end = next) {
        used += advance(pen, &next);
        if (used > width && end > text)
            break;
    }
    return (size_t)(end - text);
}

/* The same, with room for dots to follow. */
static size_t shortened_length(const pen_t *pen, const char *text, int width)
{
    size_t length = fitting_length(pen, text, width - print_width(pen, DOTS) - LETTER_GAP);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return length;
}

void print_shorten(const pen_t *pen, char *text, int width)
{
    size_t whole = strlen(text);
    if (whole < sizeof DOTS || fitting_length(pen, text, width) == whole)
        return;
    size_t length = shortened_length(pen, text, width);
    (void)snprintf(text + length, whole + 1 - length, "%s", DOTS);
    pen_count_loss(pen);
}

void print_title(const pen_t *pen, int x, int y, int width, const char *text, pixel_t colour)
{
    char line[MAX_LINE_BYTES];
    (void)snprintf(line, sizeof line, "%s", text);
    print_shorten(pen, line, width);
    print_centred(pen, x, y, line, colour);
}

/* How many bytes of `text`, which is not empty, go on its first line. */
static size_t line_length(const pen_t *pen, const char *text, int width)
{
    const size_t most = fitting_length(pen, text, width);
    size_t length = most;
    while (length > 0 && !strchr(" \n", text[length]))
        length--;
    return length > 0 ? length : most;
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
        const char *next = next_line(text, length);
        if (*next && y + PEN_LINE_HEIGHT + FONT_HEIGHT > rect.height) {
            length = shortened_length(pen, text, rect.width);
            print_left(pen, rect.x + width_of(pen, text, length) + LETTER_GAP, rect.y + y, DOTS,
                       colour);
        }
        draw_shadowed(pen, rect.x, rect.y + y, text, length, colour);
        text = next;
    }
    if (*text)
        pen_count_loss(pen);
}
