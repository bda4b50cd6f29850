#include "render/effects.h"

#include "render/colour.h"

#include <stdlib.h>
#include <string.h>

#define STREAK_OPACITY 15
#define DUST_OPACITY 17
#define PUFFS_ACROSS 16 /* the picture's height holds this many of the largest radius */
#define TINT_COLOUR 0x1c3478
#define TINT_OPACITY 15

/* False if none of it is in view. */
static bool place_stroke(stroke_t *stroke, const line_t *line, int opacity, const view_t *view)
{
    /* As a triangle with no width, it can be clipped like any polygon. */
    corner_t ends[2] = {0}, spare[CLIP_NEW_CORNERS];
    (void)view_place(view, &line->from, &ends[0]);
    (void)view_place(view, &line->to, &ends[1]);
    ring_t ring = {3, {&ends[0], &ends[1], &ends[1]}};
    if (!ring_clip(&ring, ends[0].outside | ends[1].outside, spare, view))
        return false;
    fix16_t x = ring.corners[0]->picture_x, y = ring.corners[0]->picture_y;
    fix16_t across = 0, down = 0, length = 0;
    for (int i = 1; i < ring.count; i++) {
        fix16_t to_x = ring.corners[i]->picture_x - x, to_y = ring.corners[i]->picture_y - y;
        if (int_max(abs(to_x), abs(to_y)) > length) {
            length = int_max(abs(to_x), abs(to_y));
            across = to_x;
            down = to_y;
        }
    }
    int steps = (length >> FIX_BITS) + 1;
    *stroke = (stroke_t){x + FIX_HALF,
                         y + FIX_HALF,
                         reciprocal_mul(across, reciprocal((uint32_t)steps), 0),
                         reciprocal_mul(down, reciprocal((uint32_t)steps), 0),
                         steps,
                         pixel_from_colour(line->colour),
                         (uint8_t)opacity};
    return true;
}

static void draw_stroke(stroke_t stroke, const view_t *view, pixel_t *const *rows)
{
    for (; stroke.steps >= 0; stroke.steps--, stroke.x += stroke.across, stroke.y += stroke.down)
        if ((uint32_t)stroke.x >> FIX_BITS < (uint32_t)view->width &&
            (uint32_t)stroke.y >> FIX_BITS < (uint32_t)view->height) {
            pixel_t *pixel = rows[stroke.y >> FIX_BITS] + (stroke.x >> FIX_BITS);
            *pixel = stroke.opacity == SPREAD_ONE
                         ? stroke.colour
                         : pixel_blend(*pixel, stroke.colour, stroke.opacity);
        }
}

void line_draw(const line_t *line, const view_t *view, pixel_t *const *rows)
{
    stroke_t stroke;
    if (place_stroke(&stroke, line, SPREAD_ONE, view))
        draw_stroke(stroke, view, rows);
}

static void place_streak(effects_t *effects, const particle_t *particle, const view_t *view)
{
    const line_t line = {particle->position, vec3_add(particle->position, particle->velocity),
                         particle->colour};
    const int opacity = wave((angle_t)particle->life << 15, STREAK_OPACITY);
    if (opacity > 0 && place_stroke(&effects->streaks[effects->streak_count], &line, opacity, view))
        effects->streak_count++;
}

void streaks_draw(const effects_t *effects, const view_t *view, pixel_t *const *rows)
{
    for (int i = 0; i < effects->streak_count; i++)
        draw_stroke(effects->streaks[i], view, rows);
}

static pixel_rect_t puff_rect(const puff_t *puff, const depth_t *depth)
{
    return rect_overlap((pixel_rect_t){puff->x - puff->radius, puff->y - puff->radius,
                                       puff->x + puff->radius + 1, puff->y + puff->radius + 1},
                        (pixel_rect_t){0, 0, depth->width, depth->height});
}

static void place_puff(effects_t *effects, const particle_t *particle, const view_t *view,
                       depth_t *depth)
{
    corner_t centre;
    if (!view_place(view, &particle->position, &centre) || centre.z < 1 << VIEW_BITS)
        return;
    /* Dust swells and thins. A spark shrinks. */
    bool is_spark = particle->kind == PARTICLE_SPARK;
    fix16_t size =
        fix_mul(particle->size, is_spark ? particle->life : F16(1.5) - particle->life * 3 / 4);
    int32_t radius = reciprocal_mul(fix_mul(size >> 8, view->pixel_scale),
                                    reciprocal_rough((uint32_t)centre.z), VIEW_BITS - 8);
    if (radius > view->height / PUFFS_ACROSS)
        return;
    const int32_t thickness = size >> (FIX_BITS - VIEW_BITS);
    puff_t *puff = &effects->puffs[effects->puff_count++];
    *puff = (puff_t){(centre.picture_x + FIX_HALF) >> FIX_BITS,
                     (centre.picture_y + FIX_HALF) >> FIX_BITS,
                     radius,
                     depth_of(centre.z - thickness),
                     pixel_from_colour(particle->colour),
                     (uint8_t)(is_spark ? SPREAD_ONE : fix_mul(particle->life, DUST_OPACITY)),
                     is_spark};
    const box_t core = {particle->position, particle->position};
    depth_want(depth, &(region_t){puff_rect(puff, depth), centre.z - thickness,
                                  centre.z + thickness, core});
}

void effects_place(effects_t *effects, const particles_t *particles, const view_t *view,
                   depth_t *depth)
{
    effects->puff_count = effects->streak_count = 0;
    for (int i = 0; particles && i < PARTICLES_MAX; i++) {
        const particle_t *particle = &particles->items[i];
        if (particle->life > 0 && particle->kind == PARTICLE_STREAK)
            place_streak(effects, particle, view);
        else if (particle->life > 0)
            place_puff(effects, particle, view, depth);
    }
}

void effects_avoid(const effects_t *effects, shortcut_t *shortcut)
{
    for (int i = 0; i < effects->puff_count; i++) {
        const puff_t *puff = &effects->puffs[i];
        shortcut_avoid(shortcut, puff->y - puff->radius, puff->y + puff->radius + 1);
    }
    for (int i = 0; i < effects->streak_count; i++) {
        const stroke_t *streak = &effects->streaks[i];
        int first = streak->y >> FIX_BITS;
        int last = (streak->y + streak->down * streak->steps) >> FIX_BITS;
        shortcut_avoid(shortcut, int_min(first, last), int_max(first, last) + 1);
    }
}

static void draw_puff(const puff_t *puff, const depth_t *depth, pixel_t *const *rows)
{
    pixel_rect_t rect = puff_rect(puff, depth);
    const spread_t added = spread_from_pixel(puff->colour) * puff->opacity;
    const uint32_t kept = SPREAD_ONE - (uint32_t)puff->opacity;
    const int32_t value = puff->depth;
    int half = 0;
    for (int y = rect.top; y < rect.bottom; y++) {
        int off = abs(y - puff->y), room = puff->radius * (puff->radius + 1) - off * off;
        while ((half + 1) * (half + 1) <= room)
            half++;
        while (half * half > room)
            half--;
        int reach = puff->is_spark ? (off ? (puff->radius - off) / 2 : puff->radius) : half;
        pixel_t *pixels = rows[y];
        const int32_t *depths = depth_row(depth, y);
        int right = int_min(puff->x + reach + 1, rect.right);
        for (int x = int_max(puff->x - reach, rect.left); x < right; x++)
            if (value > depths[x])
                pixels[x] = pixel_from_scaled(spread_from_pixel(pixels[x]) * kept + added);
    }
}

void puffs_draw(const effects_t *effects, const depth_t *depth, pixel_t *const *rows)
{
    for (int i = 0; i < effects->puff_count; i++)
        draw_puff(&effects->puffs[i], depth, rows);
}

static uint32_t swap_halves(uint32_t word)
{
    return word >> 16 | word << 16;
}

static void tint_run(pixel_t *pixels, int count, uint32_t opacity)
{
    const spread_t added = spread_from_pixel(pixel_from_colour(TINT_COLOUR)) * opacity;
    const uint32_t kept = SPREAD_ONE - opacity;
    pixel_t *end = pixels + count;
    if (count > 0 && (uintptr_t)pixels % sizeof(uint32_t) != 0) {
        *pixels = pixel_from_scaled(spread_from_pixel(*pixels) * kept + added);
        pixels++;
    }
    /* Two neighbours in a word are already spread: one's green lies beside the other's rest. */
    for (uint32_t pair = 0; end - pixels >= 2; pixels += 2) {
        void *word = __builtin_assume_aligned(pixels, sizeof pair);
        memcpy(&pair, word, sizeof pair);
        uint32_t one = ((pair & SPREAD_MASK) * kept + added) >> SPREAD_BITS & SPREAD_MASK;
        uint32_t other =
            ((swap_halves(pair) & SPREAD_MASK) * kept + added) >> SPREAD_BITS & SPREAD_MASK;
        pair = one | swap_halves(other);
        memcpy(word, &pair, sizeof pair);
    }
    if (pixels < end)
        *pixels = pixel_from_scaled(spread_from_pixel(*pixels) * kept + added);
}

/* At the top, and as many at the bottom. */
static int tinted_rows(const canvas_t *canvas)
{
    return canvas->height / 8;
}

void tint_avoid(shortcut_t *shortcut, const canvas_t *canvas)
{
    shortcut_avoid(shortcut, 0, tinted_rows(canvas));
    shortcut_avoid(shortcut, canvas->height - tinted_rows(canvas), canvas->height);
}

/* Rings of a wide ellipse, stronger toward the corners. The rows in the middle are left alone,
 * which keeps the aim clear, and lets them go straight to the screen. */
void tint_draw(fix16_t strength, const canvas_t *canvas)
{
    enum {
        RINGS = 5,
        RING_GAP = 18, /* these two in squared half-pictures, out of 256 */
        INNERMOST = 208,
        SQUEEZE = 2, /* the rings are this many times as wide */
    };
    const int half_width = canvas->width / 2;
    const reciprocal_t per_row = reciprocal((uint32_t)canvas->height);
    for (int y = 0; y < tinted_rows(canvas); y++) {
        int32_t off = reciprocal_mul(canvas->height - 2 * y - 1, per_row, 8);
        int ends[RINGS + 1] = {0};
        for (int i = 0; i < RINGS; i++) {
            int32_t room = int_max((INNERMOST + (RINGS - 1 - i) * RING_GAP) * 256 - off * off, 0);
            ends[i + 1] = int_max(
                half_width - (half_width * SQUEEZE * root_rough((uint32_t)room) >> 8), ends[i]);
        }
        for (int half = 0; half < 2; half++) {
            pixel_t *row = canvas_row(canvas, half ? canvas->height - 1 - y : y);
            for (int i = 0; i < RINGS; i++) {
                uint32_t opacity = (uint32_t)fix_mul(strength, TINT_OPACITY * (RINGS - i) / RINGS);
                if (ends[i + 1] == ends[i])
                    continue;
                tint_run(row + ends[i], ends[i + 1] - ends[i], opacity);
                tint_run(row + canvas->width - ends[i + 1], ends[i + 1] - ends[i], opacity);
            }
        }
    }
}
