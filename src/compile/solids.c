#include "compile/solids.h"

#include "base/folder.h"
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
    const char *name = path_name(path);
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

static void apply_textures(solid_t *solid, bool is_solid)
{
    unsigned roles = 0;
    for (int i = 0; i < solid->face_count; i++)
        roles |= 1U << texture_role(solid->faces[i].side->texture);
    bool tool = roles & 1U << TEXTURE_TOOL;
    bool clip = roles & 1U << TEXTURE_CLIP;
    bool liquid = roles & 1U << TEXTURE_LIQUID;

    bool any_seen = false, is_cut_out = false;
    for (int i = 0; i < solid->face_count; i++) {
        solid_face_t *face = &solid->faces[i];
        texture_role_t role = texture_role(face->side->texture);
        face->seen = !tool && role <= TEXTURE_LIQUID;
        face->sky = role == TEXTURE_SKY;
        const char *name = path_name(face->side->texture);
        face->flows = role == TEXTURE_LIQUID || strstr(name, "water");
        any_seen |= face->seen;
        is_cut_out |= name[0] == '{' || strncmp(name, "cutout", strlen("cutout")) == 0;
        solid->is_origin |= strcmp(name, "origin") == 0;
    }
    solid->blocks = is_solid && !tool && !liquid;
    solid->is_liquid = liquid && !tool;
    if (any_seen && !clip && !is_cut_out)
        solid->fill = solid->blocks ? FILL_OPAQUE : FILL_SCENERY;
}

void solids_add(job_t *job, solid_list_t *solids, const map_brush_t *brush, bool is_solid)
{
    solid_t solid;
    if (!solid_build(job, brush, &solid))
        return;
    apply_textures(&solid, is_solid);
    LIST_ADD(job, *solids, solid);
}

void solids_add_all(job_t *job, solid_list_t *solids, const map_entity_t *entity, bool is_solid)
{
    for (uint32_t i = 0; i < entity->brushes.count; i++)
        solids_add(job, solids, &entity->brushes.items[i], is_solid);
}

bounds_t solids_bounds(const solid_list_t *solids)
{
    bounds_t bounds = bounds_empty();
    for (uint32_t i = 0; i < solids->count; i++)
        bounds_join(&bounds, &solids->items[i].bounds);
    return bounds;
}

solid_list_t solids_gather(job_t *job, const map_t *map)
{
    solid_list_t solids = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        const entity_class_t *class = entity_class_of(&map->items[i]);
        if (class && class->role <= CLASS_SCENERY)
            solids_add_all(job, &solids, &map->items[i], class->role != CLASS_SCENERY);
    }
    return solids;
}
