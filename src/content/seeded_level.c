#include "content/seeded_level.h"

#include "content/sights.h"
#include "level/level.h"
#include "level/splice.h"

#include <stdlib.h>

#define PIT_DEPTH F16(230)  /* under the lowest floor near by */
#define PIT_SPREAD F16(640) /* round a piece */
#define PIT_THICKNESS F16(600)
#define FOG_START F16(1800)
#define FOG_END F16(9000)

typedef struct {
    const blueprint_t *blueprint;
    level_t levels[PIECES_IN_A_COURSE]; /* empty where an earlier part has the same piece */
    splice_part_t parts[PIECES_IN_A_COURSE];
    entity_t entities[1 + PIECES_IN_A_COURSE];
    int entity_count;
} site_t;

static bool is_scenery(const piece_t *piece)
{
    return piece->role == ROLE_SIGHT || piece->role == ROLE_LANDMARK;
}

static bool load_part(site_t *site, int index, const places_t *places, report_t *report)
{
    const blueprint_t *blueprint = site->blueprint;
    const placed_piece_t *placed = &blueprint->parts[index];
    const piece_t *piece = placed->piece;
    int first = 0;
    while (blueprint->parts[first].piece != piece)
        first++;
    /* A region's own sights are in its stone already. */
    const bool keeps_textures = is_scenery(piece) && piece->region != REGION_ANY;
    site->parts[index] = (splice_part_t){
        &site->levels[first], placed->stance, placed_piece_box(placed), !is_scenery(piece),
        keeps_textures ? NULL : regions[blueprint->themes[0]].swaps};
    char path[FILE_MAX_PATH];
    if (!piece_path(path, piece, ".lvl", places)) {
        report_error(report, places->data, 0, "this folder's name is too long");
        return false;
    }
    return first < index || level_load(&site->levels[index], path, report);
}

static void add_start(site_t *site, const splice_part_t *part)
{
    const entity_t *own = part->level->entities.items;
    const vec3_t feet = stance_point(&part->stance, own->origin);
    site->entities[site->entity_count++] = (entity_t){
        ENTITY_START, feet, stance_yaw(&part->stance, own->yaw), {feet, feet}, .next = ENTITY_NONE};
}

/* A piece has a pit of its own. This one catches a runner who flies out to the side of that. */
static void add_pit(site_t *site, int index)
{
    const blueprint_t *blueprint = site->blueprint;
    box_t pit = box_grown(site->parts[index].box, PIT_SPREAD);
    fix16_t floor = INT32_MAX;
    for (int i = 0; i < blueprint->way_count; i++) {
        const placed_piece_t *near = &blueprint->parts[i];
        if (box_overlaps(&pit, &site->parts[i].box))
            floor = int_min(floor, near->stance.shift.z + near->piece->floor);
    }
    pit.max.z = floor - PIT_DEPTH;
    pit.min.z = pit.max.z - PIT_THICKNESS;
    site->entities[site->entity_count++] =
        (entity_t){ENTITY_KILL, pit.min, .bounds = pit, .next = ENTITY_NONE};
}

static bool build(level_t *level, site_t *site, const places_t *places, report_t *report)
{
    const blueprint_t *blueprint = site->blueprint;
    const weather_t *weather = blueprint->weather;
    for (int i = 0; i < blueprint->count; i++) {
        if (!load_part(site, i, places, report))
            return false;
        /* A sample begins where its first piece does. */
        if (i == (blueprint->seed.kind == SEED_SAMPLE))
            add_start(site, &site->parts[i]);
    }
    for (int i = 0; i < blueprint->way_count && !blueprint->is_tower; i++)
        add_pit(site, i);
    const splice_t splice = {
        site->parts,
        blueprint->count,
        site->entities,
        site->entity_count,
        .title = blueprint->title,
        .sky = weather->sky,
        .music = regions[blueprint->themes[0]].music,
        .fog = {.fog_colour = weather->fog_colour, .fog_start = FOG_START, .fog_end = FOG_END},
        .sun_colour = weather->sun_colour,
        .shade_colour = weather->shade_colour,
    };
    const char *fault = splice_levels(level, &splice);
    char name[SEED_NAME_SIZE];
    seed_name(&blueprint->seed, name);
    return !fault ||
           report_error(report, name, 0,
                        "cannot build this course: %s; install the game's data again", fault);
}

bool seeded_level_build(level_t *level, const seed_t *seed, const places_t *places,
                        report_t *report)
{
    blueprint_t *blueprint = blueprint_create(seed, places, report);
    if (!blueprint)
        return false;
    blueprint->count = sights_add(blueprint->parts, blueprint->count, blueprint->way_count,
                                  &blueprint->pieces, blueprint->themes[0], blueprint->chance);
    site_t *site = calloc(1, sizeof *site);
    if (site)
        site->blueprint = blueprint;
    const bool built = site ? build(level, site, places, report)
                            : report_error(report, seed->code, 0, "there is not enough memory");
    for (int i = 0; site && i < blueprint->count; i++)
        level_close(&site->levels[i]);
    free(site);
    free(blueprint);
    return built;
}
