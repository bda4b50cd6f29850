#include "show/course_map.h"

#include <stdlib.h>

enum {
    INSET = 6,
    TOWER_WIDTH = 22,
    CORNERS_A_PIECE = 2,
};

typedef struct {
    int x, y;
} dot_t;

static pixel_t colour_of(const piece_t *piece)
{
    static const pixel_t colours[REGION_COUNT] = {COLOUR(0x58c8f0), COLOUR(0xe87858),
                                                  COLOUR(0xffd058), COLOUR(0xff9838),
                                                  COLOUR(0x70d070), COLOUR(0xb090f8)};
    return piece->difficulty == DIFFICULTY_BREATHER || piece->region == REGION_ANY
               ? COLOUR_FAINT
               : colours[piece->region];
}

static void draw_line(const pen_t *pen, dot_t from, dot_t to, pixel_t colour)
{
    const int steps = int_max(int_max(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int i = 0; i <= steps; i++)
        pen_fill(pen,
                 (rect_t){from.x + (to.x - from.x) * i / steps - 1,
                          from.y + (to.y - from.y) * i / steps - 1, 3, 3},
                 colour);
}

static void draw_flag(const pen_t *pen, dot_t foot)
{
    pen_fill(pen, (rect_t){foot.x, foot.y - 6, 1, 7}, COLOUR_PAPER);
    pen_fill(pen, (rect_t){foot.x + 1, foot.y - 6, 4, 3}, COLOUR_BAD);
}

/* In map units, with the race's two headings at 45 degrees either side of the right. */
static dot_t seen_from_above(const stance_t *first, vec3_t point)
{
    const vec3_t ahead = stance_direction(first, vec3(1, 0, 0));
    const vec3_t left = stance_direction(first, vec3(0, 1, 0));
    const int x = point.x / FIX_ONE, y = point.y / FIX_ONE;
    const int along = x * ahead.x + y * ahead.y, aside = x * left.x + y * left.y;
    return (dot_t){along + aside, first->is_mirrored ? aside - along : along - aside};
}

static int scaled(int value, int low, int high, int start, int length)
{
    return start + INSET + (value - low) * (length - 2 * INSET) / int_max(high - low, 1);
}

static void draw_race(const blueprint_t *blueprint, const pen_t *pen, rect_t place)
{
    dot_t dots[CORNERS_A_PIECE * PIECES_IN_A_COURSE] = {{0}};
    dot_t low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    const int count = CORNERS_A_PIECE * blueprint->way_count;
    for (int i = 0; i < count; i++) {
        const placed_piece_t *part = &blueprint->parts[i / CORNERS_A_PIECE];
        const vec3_t corner = vec3(i % CORNERS_A_PIECE ? part->piece->end.x : 0, 0, 0);
        dots[i] = seen_from_above(&blueprint->parts->stance, stance_point(&part->stance, corner));
        low = (dot_t){int_min(low.x, dots[i].x), int_min(low.y, dots[i].y)};
        high = (dot_t){int_max(high.x, dots[i].x), int_max(high.y, dots[i].y)};
    }
    for (int i = 0; i < count; i++) {
        dots[i] = (dot_t){scaled(dots[i].x, low.x, high.x, place.x, place.width),
                          scaled(dots[i].y, low.y, high.y, place.y + 2, place.height)};
        if (i > 0)
            draw_line(pen, dots[i - 1], dots[i],
                      colour_of(blueprint->parts[(i - 1) / CORNERS_A_PIECE].piece));
    }
    pen_ring(pen, dots[0].x, dots[0].y, 0, 3, FIX_ONE, COLOUR_PAPER);
    draw_flag(pen, dots[int_max(count - 1, 0)]);
}

static void draw_tower(const blueprint_t *blueprint, const pen_t *pen, rect_t place)
{
    const int middle = place.x + place.width / 2, count = blueprint->way_count;
    const int storey = (place.height - INSET) / int_max(count, 1);
    int y = place.y + place.height - 1;
    pen_fill(pen, (rect_t){middle - TOWER_WIDTH, y, 2 * TOWER_WIDTH, 1}, COLOUR_FAINT);
    for (int i = 0; i < count; i++) {
        y -= storey;
        pen_fill(pen, (rect_t){middle - TOWER_WIDTH / 2, y, TOWER_WIDTH, storey}, COLOUR_TRACK);
        pen_fill(
            pen,
            (rect_t){middle - (i % 2 ? TOWER_WIDTH / 2 + 4 : 0), y, TOWER_WIDTH / 2 + 4, storey},
            colour_of(blueprint->parts[i].piece));
    }
    draw_flag(pen, (dot_t){middle, y - 1});
}

void course_map_draw(const blueprint_t *blueprint, const pen_t *pen, rect_t place)
{
    (blueprint->is_tower ? draw_tower : draw_race)(blueprint, pen, place);
}
