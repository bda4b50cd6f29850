#include "show/hud.h"

#include "camera/projection.h"
#include "input/controls.h"
#include "show/clock_text.h"
#include "show/prompt.h"
#include "ui/print.h"

#include <stdio.h>
#include <stdlib.h>

#define ENERGY_WORTH_SHOWING F16(90) /* so that a jump or two does not bring up the ring */

enum {
    CLOCK_ROOM = 58,
    MARGIN = 6,
    PADDING = 4,
    CLOCK_DIGIT_WIDTH = 7,
    HINT_LINGER_TICKS = 30,
    BANNER_TICKS = 170,
    COLLECTED_TOP = 26,
    SLIDE_TICKS = 10,
    ENERGY_LINGER_TICKS = 24,
    REFUSED_TICKS = 20,
    ENERGY_LABEL_TICKS = 5 * TICKS_PER_SECOND, /* of each attempt's first showings */
    RING_INNER = 6,
    RING_OUTER = 9,
    RING_BESIDE_RETICLE = 64,
    SPEEDOMETER_WIDTH = 52,
    HINT_HIGH_TOP = 42, /* under the clock and the banners */
    RUNNER_MARGIN = 6,
    GAUGE_HEIGHT = 110,
};

#define COLOUR_GHOST COLOUR(0x9cffff)
#define RUNNER_REACH F16(24) /* to the side, with an arm out */

static void show_for(int32_t *ticks_left, bool starts, int32_t ticks)
{
    *ticks_left = starts ? ticks : int_max(*ticks_left - 1, 0);
}

void hud_tick(hud_t *hud, const sim_t *sim)
{
    const race_t *race = &sim->race;
    if (race->hint != ENTITY_NONE && (race->hint != hud->hint || hud->hint_ticks == 0)) {
        hud->hint = race->hint;
        hud->hint_mark = HINT_IS_PLAIN;
    }
    show_for(&hud->hint_ticks, race->hint != ENTITY_NONE, HINT_LINGER_TICKS);
    show_for(&hud->zone_ticks, race->events & RACE_NEW_ZONE, BANNER_TICKS);
    show_for(&hud->split_ticks, race->events & RACE_CHECKPOINT, BANNER_TICKS);
    show_for(&hud->too_early_ticks, race->events & RACE_TOO_EARLY, BANNER_TICKS / 2);
    show_for(&hud->collected_ticks, race->events & RACE_COLLECTED, BANNER_TICKS);
    const fix16_t shown_below = hud->energy_ticks ? ENERGY_FULL : ENERGY_WORTH_SHOWING;
    show_for(&hud->energy_ticks, sim->player.energy < shown_below, ENERGY_LINGER_TICKS);
    show_for(&hud->refused_ticks, sim->player.events & EVENT_REFUSED, REFUSED_TICKS);
    hud->energy_seen_ticks += hud->energy_ticks && hud->energy_seen_ticks < ENERGY_LABEL_TICKS;
}

void hud_hold_hint(hud_t *hud, int32_t hint, hint_mark_t mark)
{
    hud->hint = hint;
    hud->hint_mark = mark;
    hud->hint_ticks = HINT_LINGER_TICKS;
}

/* Every digit gets the same room, so that the clock does not shiver. */
static void draw_clock(const pen_t *pen, const race_t *race)
{
    char text[CLOCK_TEXT_SIZE];
    clock_format(race->ticks, text);
    int widths[CLOCK_TEXT_SIZE];
    int length = 0;
    int width = 0;
    for (; text[length]; length++) {
        bool digit = text[length] >= '0' && text[length] <= '9';
        widths[length] = digit ? CLOCK_DIGIT_WIDTH : PADDING;
        width += widths[length];
    }
    int x = pen->width - MARGIN - PADDING - width;
    pen_panel(pen, (rect_t){x - PADDING, MARGIN - 1, width + 2 * PADDING, PEN_LINE_HEIGHT + 2});
    pixel_t colour = race->ticks > 0 ? COLOUR_PAPER : COLOUR_FAINT;
    for (int i = 0; i < length; x += widths[i++])
        print_flat(pen, x, MARGIN + 2, (char[]){text[i], 0}, race->finished ? COLOUR_GOLD : colour);
}

static void draw_under_clock(const pen_t *pen, const char *text, pixel_t colour)
{
    int width = print_width(pen, text) + 2 * PADDING;
    rect_t panel = {pen->width - MARGIN - width, MARGIN + PEN_LINE_HEIGHT + 2, width,
                    PEN_LINE_HEIGHT + 2};
    pen_panel(pen, panel);
    print_flat(pen, panel.x + PADDING, panel.y + 3, text, colour);
}

static void draw_split(const pen_t *pen, const hud_view_t *view)
{
    const race_t *race = &view->sim->race;
    if (race->split_count == 0)
        return;
    const split_t *split = &race->splits[race->split_count - 1];
    int32_t best = splits_find(view->best_splits, view->best_split_count, split->entity);
    char text[CLOCK_TEXT_SIZE] = "Checkpoint";
    if (best >= 0)
        clock_format_difference(split->ticks - best, text);
    draw_under_clock(pen, text, best >= 0 && split->ticks > best ? COLOUR_BAD : COLOUR_GOOD);
}

static void draw_collected(const pen_t *pen, const race_t *race)
{
    char text[CLOCK_TEXT_SIZE];
    (void)snprintf(text, sizeof text, FONT_STAR " %d/%d", (int)race->collected,
                   (int)race->collectable_count);
    pen_panel(pen, (rect_t){MARGIN, COLLECTED_TOP, print_width(pen, text) + 2 * PADDING,
                            PEN_LINE_HEIGHT + 2});
    print_flat(pen, MARGIN + PADDING, COLLECTED_TOP + 3, text, COLOUR_GOLD);
}

static void draw_speedometer(const pen_t *pen, const player_t *player)
{
    char text[CLOCK_TEXT_SIZE];
    int speed = fix16_to_int(player_level_speed(player)), links = player->flow.links;
    (void)snprintf(text, sizeof text, links > 1 ? "%d x%d" : "%d", speed, links);
    rect_t panel = {(pen->width - SPEEDOMETER_WIDTH) / 2, MARGIN - 1, SPEEDOMETER_WIDTH,
                    PEN_LINE_HEIGHT + 2};
    pen_panel(pen, panel);
    print_flat(pen, panel.x + PADDING, panel.y + 3, text, links > 0 ? COLOUR_GOLD : COLOUR_PAPER);
}

static void draw_zone(const pen_t *pen, const hud_t *hud, const hud_view_t *view)
{
    int32_t zone = view->sim->race.zone;
    char name[CONFIG_TEXT_SIZE] = "";
    if (zone != ENTITY_NONE)
        (void)snprintf(name, sizeof name, "%s",
                       level_string(view->level, view->level->entities.items[zone].text));
    if (!name[0])
        return;
    print_shorten(pen, name, pen->width - 4 * MARGIN - CLOCK_ROOM);
    /* It comes down from above the picture, with its words on it. */
    int shut = int_max(SLIDE_TICKS - int_min(hud->zone_ticks, BANNER_TICKS - hud->zone_ticks), 0);
    rect_t panel = {MARGIN, MARGIN - 1, print_width(pen, name) + 2 * MARGIN,
                    PEN_LINE_HEIGHT + MARGIN};
    panel.y -= (panel.y + panel.height) * shut * shut / (SLIDE_TICKS * SLIDE_TICKS);
    pen_panel(pen, panel);
    pen_fill(pen,
             (rect_t){panel.x + PADDING, panel.y + panel.height - 3, panel.width - 2 * PADDING, 1},
             COLOUR_GOLD);
    pen_t sliding = *pen;
    sliding.losses = shut ? NULL : pen->losses;
    print_flat(&sliding, panel.x + MARGIN, panel.y + PADDING, name, COLOUR_PAPER);
}

/* In dots. False if the point is off the picture. */
static bool locate(const pen_t *pen, const sim_t *sim, vec3_t point, int *x, int *y)
{
    const canvas_t *canvas = &pen->canvas;
    if (!viewpoint_project(&sim->camera.view, canvas->width, canvas->height, point, x, y) ||
        *x < 0 || *y < 0 || *x >= canvas->width || *y >= canvas->height)
        return false;
    *x /= pen->dot;
    *y /= pen->dot;
    return true;
}

/* Whether the runner's body is behind the bottom of the picture, from `top` down. */
static bool covers_runner(const pen_t *pen, const sim_t *sim, int top)
{
    int x = 0;
    int y = 0;
    if (sim->camera.first_person || sim->player.state == STATE_AIM)
        return false;
    return !locate(pen, sim, sim->player.position, &x, &y) || y > top + RUNNER_MARGIN;
}

/* On the side of `panel` that is toward the middle of the picture. */
static void draw_tag(const pen_t *pen, rect_t panel, const char *text)
{
    rect_t tag = {.width = print_width(pen, text) + 2 * PADDING, .height = PEN_LINE_HEIGHT + 1};
    tag.x = (pen->width - tag.width) / 2;
    tag.y = panel.y == HINT_HIGH_TOP ? panel.y + panel.height : panel.y - tag.height;
    pen_fill(pen, tag, COLOUR_GHOST);
    print_flat(pen, tag.x + PADDING, tag.y + 2, text, COLOUR_INK);
}

static void draw_hint(const pen_t *pen, const hud_t *hud, const hud_view_t *view)
{
    const entity_t *hint = &view->level->entities.items[hud->hint];
    const char *text = level_string(view->level, hint->text);
    if (!text[0])
        return;
    glyphs_t buttons = glyphs_of_hint(view->device, &view->settings->bindings,
                                      level_string(view->level, hint->button));
    int buttons_width = prompt_buttons_width(pen, &buttons);
    rect_t words = print_measure(pen, text, pen->width - 2 * (MARGIN + PADDING) - buttons_width);
    rect_t panel = {.width = buttons_width + words.width + 2 * PADDING + 1,
                    .height = words.height + 2 * PADDING};
    panel.x = (pen->width - panel.width) / 2;
    panel.y = pen->height - PADDING - panel.height;
    if (covers_runner(pen, view->sim, panel.y))
        panel.y = HINT_HIGH_TOP;
    pen_panel(pen, panel);
    prompt_draw_buttons(pen, &buttons, panel.x + PADDING,
                        panel.y + (panel.height - FONT_CAPITAL_HEIGHT) / 2);
    words.x = panel.x + PADDING + buttons_width;
    words.y = panel.y + PADDING + 2;
    print_wrapped(pen, words, text, hud->hint_mark == HINT_IS_DONE ? COLOUR_GOOD : COLOUR_PAPER);
    if (hud->hint_mark == HINT_IS_SHOWN)
        draw_tag(pen, panel, "Watch the ghost");
}

/* Just out of the runner's reach, however near the camera is, and well clear of the reticle. */
static void place_energy(const pen_t *pen, const sim_t *sim, int *x, int *y)
{
    const player_t *player = &sim->player;
    vec3_t beside = vec3_along(vec3_raised(player->position, player->height * 3 / 4),
                               vec3_from_yaw(sim->camera.view.yaw - ANGLE_QUARTER), RUNNER_REACH);
    if (sim->camera.first_person || sim->camera.aim_blend > 0 || !locate(pen, sim, beside, x, y)) {
        *x = pen->width / 2 + RING_BESIDE_RETICLE;
        *y = pen->height / 2 + RING_BESIDE_RETICLE / 2;
    }
    *x = int_min(*x + RING_OUTER, pen->width - MARGIN - RING_OUTER);
    *y = int_clamp(*y, HINT_HIGH_TOP, pen->height - HINT_HIGH_TOP);
}

static void draw_bolt(const pen_t *pen, int x, int y, pixel_t colour)
{
    static const int8_t rows[][2] = {{1, 2},  {0, 2},  {-1, 2}, {-2, 5},
                                     {-3, 5}, {-1, 2}, {-2, 2}, {-3, 2}};
    for (int i = 0; i < (int)COUNT_OF(rows); i++)
        pen_fill(pen, (rect_t){x + rows[i][0], y + i - (int)COUNT_OF(rows) / 2, rows[i][1], 1},
                 colour);
}

static void draw_energy(const pen_t *pen, const hud_t *hud, const hud_view_t *view)
{
    const player_t *player = &view->sim->player;
    int x = 0;
    int y = 0;
    place_energy(pen, view->sim, &x, &y);
    fix16_t share = fix_div(player->energy, ENERGY_FULL);
    pixel_t colour = share < FIX_ONE / 4 ? COLOUR_GOLD : COLOUR_GOOD;
    colour = player->exhausted ? COLOUR_BAD : colour;
    int shaken = x + (hud->refused_ticks & 2);
    pen_ring(pen, shaken, y, 0, RING_OUTER + 1, FIX_ONE, COLOUR_INK);
    pen_ring(pen, shaken, y, RING_INNER, RING_OUTER, share, colour);
    draw_bolt(pen, shaken, y, colour);

    if (!view->settings->hints ||
        (!player->exhausted && hud->energy_seen_ticks >= ENERGY_LABEL_TICKS))
        return;
    const char *label = player->exhausted ? "Tired" : "Energy";
    rect_t panel = {0, y + RING_OUTER + 2, print_width(pen, label) + PADDING + 1,
                    PEN_LINE_HEIGHT + 1};
    panel.x = int_min(x - RING_OUTER - 1, pen->width - panel.width);
    pen_panel(pen, panel);
    print_flat(pen, panel.x + PADDING / 2, panel.y + 2, label, colour);
}

/* Four corners of a square. */
static void draw_brackets(const pen_t *pen, int x, int y, int reach, pixel_t colour)
{
    for (int shadow = 1; shadow >= 0; shadow--) {
        for (int corner = 0; corner < 4; corner++) {
            int left = x + shadow + (corner & 1 ? reach - 2 : -reach);
            int top = y + shadow + (corner & 2 ? reach - 2 : -reach);
            pixel_t ink = shadow ? COLOUR_INK : colour;
            pen_fill(pen, (rect_t){left - (corner & 1 ? 3 : 0), top, 5, 2}, ink);
            pen_fill(pen, (rect_t){left, top - (corner & 2 ? 3 : 0), 2, 5}, ink);
        }
    }
}

/* Shape tells a good shot from a bad one, as well as colour. */
static void draw_reticle(const pen_t *pen, const player_t *player)
{
    int x = pen->width / 2;
    int y = pen->height / 2;
    pen_ring(pen, x, y, 0, 3, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y, 0, 2, FIX_ONE, player->can_hook ? COLOUR_GOOD : COLOUR_PAPER);
    if (player->can_hook) {
        pen_ring(pen, x, y, 6, 10, FIX_ONE, COLOUR_INK);
        pen_ring(pen, x, y, 7, 9, FIX_ONE, COLOUR_GOOD);
    }
}

static int gauge_y(const rect_t *gauge, fix16_t height, fix16_t full)
{
    return gauge->y + gauge->height - fix_mul(gauge->height, fix_share(height, 0, full));
}

static void draw_gauge(const pen_t *pen, const hud_view_t *view)
{
    fix16_t full = race_height(view->level, view->level->world.bounds.max.z);
    fix16_t height = race_height(view->level, view->sim->player.position.z);
    rect_t gauge = {MARGIN + 2, (pen->height - GAUGE_HEIGHT) / 2, 3, GAUGE_HEIGHT};
    int now = gauge_y(&gauge, height, full);
    pen_fill(pen, (rect_t){gauge.x - 1, gauge.y - 1, gauge.width + 2, gauge.height + 2},
             COLOUR_INK);
    pen_fill(pen, (rect_t){gauge.x, now, gauge.width, gauge.y + gauge.height - now}, COLOUR_PAPER);
    pen_fill(pen, (rect_t){gauge.x - 3, gauge_y(&gauge, view->best_height, full) - 1, 9, 2},
             COLOUR_GOLD);
    char text[CLOCK_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%d m", (height >> FIX_BITS) / UNITS_PER_METRE);
    print_left(pen, gauge.x + 9, now - FONT_CAPITAL_HEIGHT / 2, text, COLOUR_PAPER);
}

void hud_draw(const hud_t *hud, const hud_view_t *view, const pen_t *pen)
{
    const sim_t *sim = view->sim;
    int x = 0;
    int y = 0;
    if (sim->player.target != ENTITY_NONE && locate(pen, sim, sim->player.target_point, &x, &y))
        draw_brackets(pen, x, y, 12, COLOUR_GOLD);
    if (sim->player.state == STATE_AIM)
        draw_reticle(pen, &sim->player);
    if (hud->energy_ticks)
        draw_energy(pen, hud, view);
    draw_clock(pen, &sim->race);
    if (view->settings->speedometer && !hud->zone_ticks)
        draw_speedometer(pen, &sim->player);
    if (hud->too_early_ticks)
        draw_under_clock(pen, "Reach the checkpoints first", COLOUR_GOLD);
    else if (hud->split_ticks)
        draw_split(pen, view);
    if (hud->collected_ticks)
        draw_collected(pen, &sim->race);
    if (hud->zone_ticks)
        draw_zone(pen, hud, view);
    if (hud->hint_ticks && view->settings->hints)
        draw_hint(pen, hud, view);
    if (view->gauge)
        draw_gauge(pen, view);
}
