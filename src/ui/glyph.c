#include "ui/glyph.h"

#include <string.h>

#define ACCENT_MAX_HEIGHT 3
#define UNDER_BASELINE (FONT_HEADROOM + FONT_CAPITAL_HEIGHT)

typedef struct {
    int32_t code;
    enum {
        ABOVE,
        BELOW,
        BELOW_RIGHT,
    } place;
    const char *rows[ACCENT_MAX_HEIGHT];
} accent_t;

static const accent_t ACCENTS[] = {
    {0x300, ABOVE, {"##.", ".##"}},              /* grave */
    {0x301, ABOVE, {".##", "##."}},              /* acute */
    {0x302, ABOVE, {".###.", "##.##"}},          /* circumflex */
    {0x303, ABOVE, {".##.#", "#.##."}},          /* tilde */
    {0x304, ABOVE, {"#####"}},                   /* macron */
    {0x305, ABOVE, {"#####"}},                   /* overline */
    {0x306, ABOVE, {"#...#", ".###."}},          /* breve */
    {0x307, ABOVE, {"##"}},                      /* dot */
    {0x308, ABOVE, {"##.##"}},                   /* diaeresis */
    {0x30a, ABOVE, {".###.", ".#.#.", ".###."}}, /* ring */
    {0x30b, ABOVE, {".##.##", "##.##."}},        /* double acute */
    {0x30c, ABOVE, {"##.##", "..#.."}},          /* caron */
    {0x312, ABOVE, {".#", "##"}},                /* turned comma */
    {0x323, BELOW, {"..", "##"}},                /* dot */
    {0x326, BELOW, {".##", "##."}},              /* comma */
    {0x327, BELOW, {"..#", "###"}},              /* cedilla */
    {0x328, BELOW_RIGHT, {"##.", ".##"}},        /* ogonek */
};

static int top_of(const glyph_t *glyph)
{
    int top = 0;
    while (top < FONT_HEADROOM + 2 && !glyph->rows[top])
        top++;
    return top;
}

/* A tall letter gives up a row, so that a gap shows under its accent: one that repeats, if it can.
 */
static void squeeze(glyph_t *glyph)
{
    int lost = FONT_HEADROOM + FONT_CAPITAL_HEIGHT / 2 - 1;
    for (int row = UNDER_BASELINE - 2; row >= FONT_HEADROOM; row--)
        if (glyph->rows[row] == glyph->rows[row + 1])
            lost = row;
    memmove(glyph->rows + 1, glyph->rows, (size_t)lost * sizeof *glyph->rows);
}

static void widen(glyph_t *glyph, int width)
{
    for (int row = 0; row < GLYPH_ROWS; row++)
        glyph->rows[row] >>= (width - glyph->width) / 2;
    glyph->width = (uint8_t)width;
}

static void stamp(glyph_t *glyph, const accent_t *accent)
{
    const int width = (int)strlen(accent->rows[0]);
    const int height = accent->rows[2] ? 3 : accent->rows[1] ? 2 : 1;
    if (width > glyph->width)
        widen(glyph, width);
    if (accent->place == ABOVE && top_of(glyph) == FONT_HEADROOM)
        squeeze(glyph);
    const int top =
        accent->place == ABOVE ? int_max(top_of(glyph) - 1 - height, 0) : UNDER_BASELINE;
    const int spare = glyph->width - width;
    const int left = accent->place == BELOW_RIGHT ? spare : (spare + 1) / 2;
    for (int row = 0; row < height; row++)
        for (int x = 0; x < width; x++)
            if (accent->rows[row][x] == '#')
                glyph->rows[top + row] |= (uint16_t)(GLYPH_LEFTMOST_BIT >> (left + x));
}

bool glyph_add_accent(glyph_t *glyph, int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(ACCENTS); i++) {
        if (ACCENTS[i].code == code) {
            stamp(glyph, &ACCENTS[i]);
            return true;
        }
    }
    return false;
}

bool glyph_append(glyph_t *glyph, const glyph_t *next)
{
    const int left = glyph->width ? glyph->width + 1 : 0;
    if (left + next->width > GLYPH_MAX_WIDTH)
        return false;
    for (int row = 0; row < GLYPH_ROWS; row++)
        glyph->rows[row] |= (uint16_t)(next->rows[row] >> left);
    glyph->width = (uint8_t)(left + next->width);
    return true;
}
