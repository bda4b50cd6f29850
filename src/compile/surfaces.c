#include "compile/surfaces.h"

#include "compile/numbering.h"
#include "compile/ranking.h"

#include <string.h>

#define MAX_PIECE_LENGTH 2048.0
#define MAX_PIECE_TEXELS 4096.0
#define MAX_CLUSTER_TEXELS 1024.0
#define MAX_CLUSTER_WASTE 1.4 /* the area of its rectangle, over that of its pieces' rectangles */
#define CLUSTERS_TRIED 64
#define MAX_OFFSET 1e7 /* texels: far past any real one, and far short of FAR_AWAY */
#define MIN_AXIS_SINE 0.25
/* Of a surface's origin, so that its mip levels line up with the texture's. */
#define TEXEL_ALIGNMENT 8

/* A run of pieces in one plane with one texture and alignment. */
typedef struct {
    job_t *job;
    output_t *output;
    surfaces_t *result; /* NULL if they are only counted */
    uint32_t surface_count;
    bool has_many_faces;
    const solid_face_t *face; /* any of theirs */
    mapping_t mapping;
    piece_list_t pieces;
    LIST(bounds_t) boxes; /* one a piece */
    LIST(struct cluster) clusters;
} family_t;

struct cluster {
    bounds_t texels; /* x and y are u and v */
    double area;
};

/* The same mapping, by axes that lie in the plane. */
static mapping_t flatten(mapping_t mapping, const flat_t *flat)
{
    for (int i = 0; i < 2; i++) {
        double lean = point_dot(mapping.axis[i], flat->normal);
        mapping.axis[i] = point_along(mapping.axis[i], flat->normal, -lean);
        mapping.offset[i] += lean * flat->distance;
    }
    return mapping;
}

/* Axes that are degenerate give way to the default ones, extreme scales to the nearest sane, and
 * extreme offsets to none. */
static mapping_t usable_mapping(const solid_face_t *face)
{
    const flat_t *flat = &face->side->flat;
    mapping_t mapping = flatten(face->side->mapping, flat);
    point_t across =
        point_cross(point_normalize(mapping.axis[0]), point_normalize(mapping.axis[1]));
    double shortest = real_min(point_length(mapping.axis[0]), point_length(mapping.axis[1]));
    if (face->sky || point_length(across) < MIN_AXIS_SINE || shortest < ON_PLANE)
        return flatten(mapping_default(flat->normal), flat);

    for (int i = 0; i < 2; i++) {
        double density = point_length(mapping.axis[i]);
        double sane =
            real_clamp(density, 1 / (SURFACE_MAX_STEP * MIN_AXIS_SINE), SURFACE_MAX_DENSITY);
        mapping.axis[i] = point_scale(mapping.axis[i], sane / density);
        if (sane != density || fabs(mapping.offset[i]) > MAX_OFFSET)
            mapping.offset[i] = 0;
    }
    return mapping;
}

static uint32_t family_number(job_t *job, numbering_t *families, output_t *output,
                              const solid_face_t *face)
{
    const double direction_steps = 1 << 22;
    const double length_steps = 512;
    const mapping_t mapping = usable_mapping(face);
    const flat_t *flat = &face->side->flat;
    int64_t key[13] = {output_texture(job, output, face->side->texture)};
    for (int i = 0; i < 3; i++) {
        point_t direction = i < 2 ? mapping.axis[i] : flat->normal;
        double length = i < 2 ? mapping.offset[i] : flat->distance;
        for (int j = 0; j < 3; j++)
            key[1 + 4 * i + j] = (int64_t)floor(direction.axis[j] * direction_steps + 0.5);
        key[4 + 4 * i] = (int64_t)floor(length * length_steps + 0.5);
    }
    return job_number(job, families, key, sizeof key);
}

static bounds_t texel_bounds(const mapping_t *mapping, const polygon_t *polygon)
{
    bounds_t bounds = bounds_empty();
    for (int i = 0; i < polygon->count; i++)
        bounds_add(&bounds,
                   point(point_dot(mapping->axis[0], polygon->corners[i]) + mapping->offset[0],
                         point_dot(mapping->axis[1], polygon->corners[i]) + mapping->offset[1], 0));
    return bounds;
}

/* The pieces come sorted by their least u, so only the next few can touch any one. An absorbed
 * piece is left with no corners. */
static bool merge_once(family_t *family)
{
    piece_t *pieces = family->pieces.items;
    bounds_t *boxes = family->boxes.items;
    bool merged = false;
    for (uint32_t i = 0; i < family->pieces.count; i++)
        for (uint32_t j = i + 1; pieces[i].polygon.count && j < family->pieces.count &&
                                 boxes[j].min.x <= boxes[i].max.x;
             j++)
            if (pieces[j].polygon.count && bounds_overlap(&boxes[i], &boxes[j]) &&
                polygon_absorb(family->job, &pieces[i].polygon, &pieces[j].polygon,
                               family->face->side->flat.normal)) {
                bounds_join(&boxes[i], &boxes[j]);
                pieces[j].polygon.count = 0;
                merged = true;
            }
    return merged;
}

static double rectangle_area(const bounds_t *texels)
{
    point_t size = bounds_size(texels);
    return (size.x + TEXEL_ALIGNMENT) * (size.y + TEXEL_ALIGNMENT);
}

static uint32_t join_cluster(family_t *family, const bounds_t *texels)
{
    bounds_t reach = bounds_grown(texels, 1);
    uint32_t count = family->clusters.count;
    for (uint32_t tried = 0; tried < count && tried < CLUSTERS_TRIED; tried++) {
        struct cluster *cluster = &family->clusters.items[count - 1 - tried];
        struct cluster joined = {cluster->texels, cluster->area + rectangle_area(texels)};
        bounds_join(&joined.texels, texels);
        point_t size = bounds_size(&joined.texels);
        double sparsest =
            real_min(point_length(family->mapping.axis[0]), point_length(family->mapping.axis[1]));
        if (bounds_overlap(&reach, &cluster->texels) &&
            real_max(size.x, size.y) <= MAX_CLUSTER_TEXELS * real_min(sparsest, 1) &&
            rectangle_area(&joined.texels) <= joined.area * MAX_CLUSTER_WASTE) {
            *cluster = joined;
            return count - 1 - tried;
        }
    }
    LIST_ADD(family->job, family->clusters, (struct cluster){*texels, rectangle_area(texels)});
    return count;
}

/* Halves a piece until it is small enough for one surface, and gives each part to a cluster. */
static void place_piece(family_t *family, piece_t piece)
{
    const mapping_t *mapping = &family->mapping;
    bounds_t texels = texel_bounds(mapping, &piece.polygon);
    for (int i = 0; i < 2; i++) {
        double density = point_length(mapping->axis[i]);
        if (bounds_size(&texels).axis[i] <= real_min(MAX_PIECE_TEXELS, MAX_PIECE_LENGTH * density))
            continue;
        flat_t middle = {point_normalize(mapping->axis[i]),
                         (floor(bounds_centre(&texels).axis[i]) - mapping->offset[i]) / density};
        polygon_t whole = piece.polygon;
        for (lies_t side = LIES_FRONT; side <= LIES_BACK; side++) {
            piece.polygon = polygon_part(family->job, &whole, &middle, side);
            place_piece(family, piece);
        }
        return;
    }
    piece.surface = family->surface_count + join_cluster(family, &texels);
    if (piece.surface >= SURFACES_MOST)
        job_fail(family->job, piece.face->side->line, "a level may have %d surfaces at most; %s",
                 SURFACES_MOST,
                 family->has_many_faces ? "each face that is seen takes one, so use fewer brushes"
                                        : "scale up the textures of large faces");
    if (family->result)
        LIST_ADD(family->job, family->result->pieces, piece);
}

static void add_surface(family_t *family, const bounds_t *texels)
{
    const map_side_t *side = family->face->side;
    const mapping_t *mapping = &family->mapping;
    point_t normal = side->flat.normal;
    sheet_t sheet = {side->flat, point_scale(normal, side->flat.distance),
                     .axis = {mapping->axis[0], mapping->axis[1]}};
    surface_t surface = {
        .plane = flat_to_plane(&side->flat),
        .texture = output_texture(family->job, family->output, side->texture),
        .look = family->face->sky     ? SURFACE_SHOWS_SKY
                : family->face->flows ? SURFACE_FLOWS
                                      : 0,
    };
    for (int i = 0; i < 2; i++) {
        point_t along = point_cross(normal, mapping->axis[1 - i]);
        sheet.step[i] = point_scale(along, 1 / point_dot(along, mapping->axis[i]));
        double first = floor((texels->min.axis[i] + ON_PLANE) / TEXEL_ALIGNMENT) * TEXEL_ALIGNMENT;
        sheet.origin = point_along(sheet.origin, sheet.step[i], first - mapping->offset[i]);
        surface.step[i] = point_to_vec3(sheet.step[i]);
        surface.axis[i] = point_to_vec3(sheet.axis[i]);
        surface.size[i] = int_max((int32_t)ceil(texels->max.axis[i] - ON_PLANE - first), 1);
        surface.shift[i] = (int32_t)first;
    }
    surface.size[1] += surface.look & SURFACE_FLOWS ? SURFACE_FLOW_ROOM : 0;
    /* A rope is seen from below, and must stand out there. */
    sheet.is_lit_evenly = surface.look != 0 || strcmp(side->texture, "rope") == 0;
    surface.origin = point_to_vec3(sheet.origin);
    LIST_ADD(family->job, family->output->surfaces, surface);
    LIST_ADD(family->job, family->result->sheets, sheet);
}

static void finish_family(family_t *family)
{
    family->face = family->pieces.items[0].face;
    family->mapping = usable_mapping(family->face);
    for (uint32_t i = 0; i < family->pieces.count; i++) {
        bounds_t texels = texel_bounds(&family->mapping, &family->pieces.items[i].polygon);
        LIST_ADD(family->job, family->boxes, bounds_grown(&texels, 1));
    }
    while (merge_once(family))
        continue;
    for (uint32_t i = 0; i < family->pieces.count; i++)
        if (family->pieces.items[i].polygon.count)
            place_piece(family, family->pieces.items[i]);
    for (uint32_t i = 0; family->result && i < family->clusters.count; i++)
        add_surface(family, &family->clusters.items[i].texels);
    family->surface_count += family->clusters.count;
    family->pieces.count = family->boxes.count = family->clusters.count = 0;
}

static void give_pieces_to_sheets(job_t *job, surfaces_t *surfaces, uint32_t first_surface)
{
    uint32_t count = surfaces->pieces.count;
    ranked_t *order = JOB_NEW(job, ranked_t, count);
    const piece_t *unsorted = job_copy(job, surfaces->pieces.items, count, sizeof(piece_t));
    for (uint32_t i = 0; i < count; i++)
        order[i] = (ranked_t){unsorted[i].surface, i, 0};
    ranked_sort(order, count);
    for (uint32_t i = 0; i < count; i++) {
        sheet_t *sheet = &surfaces->sheets.items[order[i].group - first_surface];
        surfaces->pieces.items[i] = unsorted[order[i].index];
        if (sheet->piece_count++ == 0)
            sheet->pieces = &surfaces->pieces.items[i];
    }
}

static void gather(job_t *job, const piece_list_t *pieces, output_t *output, surfaces_t *result)
{
    numbering_t families = {0};
    ranked_t *order = JOB_NEW(job, ranked_t, pieces->count);
    for (uint32_t i = 0; i < pieces->count; i++) {
        const piece_t *piece = &pieces->items[i];
        mapping_t mapping = usable_mapping(piece->face);
        order[i] = (ranked_t){family_number(job, &families, output, piece->face), i,
                              texel_bounds(&mapping, &piece->polygon).min.x};
    }
    ranked_sort(order, pieces->count);

    family_t family = {job, output, result, output->surfaces.count,
                       .has_many_faces = pieces->count > SURFACES_MOST / 2};
    for (uint32_t i = 0; i < pieces->count; i++) {
        LIST_ADD(job, family.pieces, pieces->items[order[i].index]);
        if (i + 1 == pieces->count || order[i + 1].group != order[i].group)
            finish_family(&family);
    }
}

void surfaces_count(job_t *job, const piece_list_t *pieces)
{
    gather(job, pieces, &(output_t){0}, NULL);
}

surfaces_t surfaces_compile(job_t *job, const piece_list_t *pieces, output_t *output)
{
    const uint32_t first_surface = output->surfaces.count;
    surfaces_t surfaces = {0};
    gather(job, pieces, output, &surfaces);
    give_pieces_to_sheets(job, &surfaces, first_surface);
    return surfaces;
}
