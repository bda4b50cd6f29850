#include "compile/solids.h"

#include "compile/entity_classes.h"
#include "level/level.h"

#include <string.h>

#define ON_OWN_PLANE 1e-5
#define SHEET_REACH 1e6 /* of the square that a face is cut from */
#define MIN_FACE_AREA 1e-6
#define MIN_FACES 4
#define MAX_FACE_CORNERS (MAP_MAX_SIDES + 4)

typedef enum {
    TEXTURE_PLAIN,
    TEXTURE_SKY,
    TEXTURE_LIQUID,
    TEXTURE_SKIP, /* an unseen face of an ordinary brush */
    TEXTURE_CLIP, /* solid and unseen */
    TEXTURE_TOOL, /* neither solid nor seen */
} texture_role_t;

static texture_role_t texture_role(const char *path)
{
    static const struct {
        const char *name;
        texture_role_t role;
    } special[] = {
        {"skip", TEXTURE_SKIP},     {"caulk", TEXTURE_SKIP},      {"nodraw", TEXTURE_SKIP},
        {"clip", TEXTURE_CLIP},     {"playerclip", TEXTURE_CLIP}, {"hint", TEXTURE_TOOL},
        {"hintskip", TEXTURE_TOOL}, {"trigger", TEXTURE_TOOL},    {"origin", TEXTURE_TOOL},
    };
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    for (size_t i = 0; i < COUNT_OF(special); i++)
        if (strcmp(name, special[i].name) == 0)
            return special[i].role;
    if (name[0] == '*')
        return TEXTURE_LIQUID;
    return strncmp(name, "sky", strlen("sky")) == 0 ? TEXTURE_SKY : TEXTURE_PLAIN;
}

static bool has_plane(const map_side_t *side)
{
    return point_dot(side->flat.normal, side->flat.normal) > 0;
}

static polygon_t sheet(const flat_t *flat, point_t *corners)
{
    static const double clockwise[4][2] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    point_t across[2];
    point_basis(flat->normal, across);
    for (int i = 0; i < 4; i++) {
        corners[i] = point_scale(flat->normal, flat->distance);
        for (int j = 0; j < 2; j++)
            corners[i] = point_along(corners[i], across[j], clockwise[i][j] * SHEET_REACH);
    }
    return (polygon_t){corners, 4};
}

/* What the brush's other planes leave of one. It has no corners if they leave nothing. */
static polygon_t cut_face(job_t *job, const map_brush_t *brush, int index)
{
    point_t buffers[2][MAX_FACE_CORNERS];
    const flat_t *own = &brush->sides[index].flat;
    polygon_t polygon = sheet(own, buffers[0]);
    for (int i = 0; i < brush->side_count; i++) {
        const flat_t *flat = &brush->sides[i].flat;
        if (i == index || !has_plane(&brush->sides[i]))
            continue;
        lies_t lies = polygon_lies(&polygon, flat, ON_OWN_PLANE);
        bool repeats_or_opposes = i < index || point_dot(flat->normal, own->normal) < 0;
        if (lies == LIES_FRONT || (lies == LIES_ON && repeats_or_opposes))
            return (polygon_t){0};
        if (lies == LIES_BOTH) {
            point_t *spare = buffers[polygon.corners == buffers[0]];
            polygon =
                (polygon_t){spare, polygon_clip(&polygon, flat, ON_OWN_PLANE, LIES_BACK, spare)};
        }
    }
    if (polygon.count < 3 || polygon_area(&polygon) < MIN_FACE_AREA)
        return (polygon_t){0};
    polygon.corners = job_copy(job, polygon.corners, (size_t)polygon.count, sizeof(point_t));
    return polygon;
}

static double furthest_out(const bounds_t *bounds)
{
    double furthest = 0;
    for (int i = 0; i < 3; i++)
        furthest = real_max(furthest, real_max(-bounds->min.axis[i], bounds->max.axis[i]));
    return furthest;
}

bool solid_build(job_t *job, const map_brush_t *brush, solid_t *solid)
{
    *solid = (solid_t){
        .faces = JOB_NEW(job, solid_face_t, (size_t)brush->side_count),
        .bounds = bounds_empty(),
    };
    for (int i = 0; i < brush->side_count; i++) {
        polygon_t polygon = has_plane(&brush->sides[i]) ? cut_face(job, brush, i) : (polygon_t){0};
        if (polygon.count == 0)
            continue;
        solid->faces[solid->face_count++] =
            (solid_face_t){.side = &brush->sides[i], .polygon = polygon};
        bounds_t bounds = polygon_bounds(&polygon);
        bounds_join(&solid->bounds, &bounds);
    }

    double furthest = furthest_out(&solid->bounds);
    if (solid->face_count < MIN_FACES || furthest > SHEET_REACH / 2) {
        report_warning(job->report, job->name, brush->line,
                       "this brush encloses no volume, so it is left out");
        return false;
    }
    if (furthest > LEVEL_EXTENT + 0.25 / FIX_ONE)
        job_fail(job, brush->line,
                 "this brush reaches %.0f units out; keep within %d of the origin", furthest,
                 LEVEL_EXTENT);
    return true;
}

static void apply_textures(solid_t *solid, class_role_t owner)
{
    unsigned roles = 0;
    for (int i = 0; i < solid->face_count; i++)
        roles |= 1U << texture_role(solid->faces[i].side->texture);
    bool tool = roles & 1U << TEXTURE_TOOL;
    bool clip = roles & 1U << TEXTURE_CLIP;
    bool liquid = roles & 1U << TEXTURE_LIQUID;

    bool any_seen = false;
    for (int i = 0; i < solid->face_count; i++) {
        solid_face_t *face = &solid->faces[i];
        texture_role_t role = texture_role(face->side->texture);
        face->seen = !tool && role <= TEXTURE_LIQUID;
        face->sky = role == TEXTURE_SKY;
        any_seen |= face->seen;
    }
    solid->blocks = owner != CLASS_SCENERY && !tool && !liquid;
    if (any_seen && !clip)
        solid->fill = solid->blocks ? FILL_OPAQUE : FILL_SCENERY;
}

solid_list_t solids_gather(job_t *job, const map_t *map)
{
    solid_list_t solids = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        const map_entity_t *entity = &map->items[i];
        const entity_class_t *class = entity_class_find(map_value(entity, "classname"));
        if (!class || class->role > CLASS_SCENERY)
            continue;
        for (uint32_t j = 0; j < entity->brushes.count; j++) {
            solid_t solid;
            if (!solid_build(job, &entity->brushes.items[j], &solid))
                continue;
            apply_textures(&solid, class->role);
            LIST_ADD(job, solids, solid);
        }
    }
    if (solids.count == 0)
        job_fail(job, map->items[0].line, "the map has no brushes; add a floor to stand on");
    return solids;
}
