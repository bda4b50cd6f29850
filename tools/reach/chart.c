#include "reach/chart.h"

#include <string.h>

#define COLUMNS 5
#define PANEL_WIDTH 220
#define PANEL_HEIGHT 190
#define VIEW_WIDTH (PANEL_WIDTH - 12)
#define VIEW_HEIGHT (PANEL_HEIGHT - 50)
#define KEY_HEIGHT 56
#define GRID 64
#define MARGIN 48 /* map units round the path */

static const struct {
    const char *name, *colour;
    uint32_t states;
} INKS[] = {
    {"on foot", "#444", 1 << STATE_GROUND | 1 << STATE_CROUCH | 1 << STATE_ROLL},
    {"slide", "#8a5a00", 1 << STATE_SLIDE},
    {"in the air", "#1f6fd0", 1 << STATE_AIR | 1 << STATE_AIM},
    {"on a wall", "#d3302a",
     1 << STATE_RUN_UP | 1 << STATE_WALL_RUN | 1 << STATE_WALL_SLIDE | 1 << STATE_CLING},
    {"by the hands", "#13863f", 1 << STATE_CLIMB | 1 << STATE_HANG | 1 << STATE_LEDGE_UP},
    {"hookshot", "#8b3fc4", 1 << STATE_HOOK},
};

static const char *ink_of(state_t state)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(INKS) && !(INKS[i].states >> state & 1))
        i++;
    return INKS[i].colour;
}

static const char *fill_of(const char *texture)
{
    static const char *const FILLS[][2] = {
        {"slick", "#b9d0e8"}, {"climb", "#a3c896"}, {"cling", "#f2b572"}, {"hook", "#dcc35f"}};
    for (size_t i = 0; i < COUNT_OF(FILLS); i++)
        if (strcmp(texture, FILLS[i][0]) == 0)
            return FILLS[i][1];
    return "#cfc2a8";
}

typedef struct {
    int left, top, width, height; /* in map units, with y downward */
} view_t;

static view_t frame(const feat_t *feat, const reach_t *reach, int body_height)
{
    int left = -2 * MARGIN - (feat->obstacle == OBSTACLE_SHAFT ? feat->other : 0);
    int right = reach->scene.goal_x + MARGIN, high = 0, low = int_min(reach->scene.goal_z, 0);
    for (int i = 0; i < reach->ticks; i++) {
        right = int_max(right, fix16_to_int(reach->path[i].position.x) + MARGIN);
        high = int_max(high, fix16_to_int(reach->path[i].position.z));
        low = int_min(low, fix16_to_int(reach->path[i].position.z));
    }
    int height = high + body_height - low + MARGIN;
    int width = int_max(right - left, height * VIEW_WIDTH / VIEW_HEIGHT);
    view_t view = {(left + right - width) / 2, 0, width, width * VIEW_HEIGHT / VIEW_WIDTH};
    view.top = (-high - body_height - low + MARGIN / 2 - view.height) / 2;
    return view;
}

static void draw_path(const reach_t *reach, int thickness, buffer_t *svg)
{
    for (int from = 0, to; from + 1 < reach->ticks; from = to) {
        const char *ink = ink_of(reach->path[from + 1].state);
        for (to = from + 1; to + 1 < reach->ticks && ink_of(reach->path[to + 1].state) == ink;)
            to++;
        buffer_printf(svg, "<polyline fill='none' stroke='%s' stroke-width='%d' points='", ink,
                      thickness);
        for (int i = from; i < to + 2; i += 2) {
            vec3_t at = reach->path[int_min(i, to)].position;
            buffer_printf(svg, "%d,%d ", (int)fix16_to_int(at.x), (int)-fix16_to_int(at.z));
        }
        buffer_printf(svg, "'/>\n");
    }
}

static void draw_panel(const feat_t *feat, const reach_t *reach, const tuning_t *tuning,
                       buffer_t *svg)
{
    int radius = fix16_to_int(tuning->body.radius), height = fix16_to_int(tuning->body.height);
    view_t view = frame(feat, reach, height);
    buffer_printf(svg, "<text x='6' y='18' font-weight='bold' font-size='12'>%s</text>\n",
                  feat->name);
    buffer_printf(svg, "<text x='6' y='34' font-size='12'>%s %d%s, or %d with room</text>\n",
                  feat->measure, reach->size, reach->unbounded ? "+" : "", reach_with_room(reach));
    buffer_printf(svg, "<svg x='6' y='42' width='%d' height='%d' viewBox='%d %d %d %d'>\n",
                  VIEW_WIDTH, VIEW_HEIGHT, view.left, view.top, view.width, view.height);
    /* Walls beside the path come last in a scene, and go behind the rest. */
    for (int i = reach->scene.count - 1; i >= 0; i--) {
        const block_t *block = &reach->scene.blocks[i];
        bool beside = block->low[1] > 0 || block->high[1] < 0;
        buffer_printf(svg, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' opacity='%s'/>\n",
                      block->low[0], -block->high[2], block->high[0] - block->low[0],
                      block->high[2] - block->low[2], fill_of(block->texture),
                      beside ? "0.25" : "1");
    }
    buffer_printf(svg, "<rect x='%d' y='%d' width='%d' height='%d' fill='url(#grid)'/>\n",
                  view.left, view.top, view.width, view.height);
    buffer_printf(
        svg, "<rect x='%d' y='%d' width='%d' height='%d' rx='%d' fill='#555' opacity='0.5'/>\n",
        -MARGIN - 2 * radius, -height, 2 * radius, height, radius);
    draw_path(reach, int_max(view.width / 100, 2), svg);
    buffer_printf(svg, "</svg>\n");
}

void chart_draw(const reach_t *reaches, const tuning_t *tuning, buffer_t *svg)
{
    int width = COLUMNS * PANEL_WIDTH;
    int height = (feat_count + COLUMNS - 1) / COLUMNS * PANEL_HEIGHT + KEY_HEIGHT;
    buffer_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'>\n"
        "<pattern id='grid' width='%d' height='%d' patternUnits='userSpaceOnUse'>"
        "<path d='M0 %dV0H%d' fill='none' stroke='#000' stroke-opacity='0.2'/></pattern>\n"
        "<rect width='%d' height='%d' fill='#fff'/>\n"
        "<text x='6' y='20' font-size='14'>Reach in map units. The line is the path of the feet, "
        "a square is %d units, and the capsule is to scale.</text>\n",
        width, height, GRID, GRID, GRID, GRID, width, height, GRID);
    for (int i = 0; i < (int)COUNT_OF(INKS); i++)
        buffer_printf(svg,
                      "<text x='%d' y='42' font-size='13' font-weight='bold' fill='%s'>%s</text>\n",
                      6 + i * PANEL_WIDTH / 2, INKS[i].colour, INKS[i].name);
    for (int i = 0; i < feat_count; i++) {
        buffer_printf(svg, "<g transform='translate(%d %d)'>\n", i % COLUMNS * PANEL_WIDTH,
                      i / COLUMNS * PANEL_HEIGHT + KEY_HEIGHT);
        draw_panel(&feats[i], &reaches[i], tuning, svg);
        buffer_printf(svg, "</g>\n");
    }
    buffer_printf(svg, "</svg>\n");
}

void chart_list(const reach_t *reaches, buffer_t *table)
{
    buffer_printf(table, "| Move or chain | Measure | At most | With room |\n|---|---|--:|--:|\n");
    for (int i = 0; i < feat_count; i++)
        buffer_printf(table, "| %s | %s | %d%s | %d |\n", feats[i].name, feats[i].measure,
                      reaches[i].size, reaches[i].unbounded ? "+" : "",
                      reach_with_room(&reaches[i]));
}
