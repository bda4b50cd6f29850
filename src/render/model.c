#include "render/model.h"

#include "render/colour.h"

#define SUN_GAIN 3    /* halves: a facet is in full sun well before it faces it */
#define FILL_BASE 216 /* out of 256: the shade on a facet that is edge-on to the fill light */
#define FILL_RANGE 56
#define WASH_SHARE 200 /* out of 256 */
#define SHADE_LIFT 70  /* toward full light, since a figure must read in any corner */

/* The cosine and sine of each corner, then of each side's middle, in 8.8. */
typedef struct {
    int16_t corners[LOFT_MAX_SIDES][2];
    int16_t sides[LOFT_MAX_SIDES][2];
} circle_t;

/* clang-format off */
static const circle_t circles[] = {
    {{{256, -256}, {256, 256}, {-256, 256}, {-256, -256}},
     {{256, 0}, {0, 256}, {-256, 0}, {0, -256}}},
    {{{240, -138}, {240, 138}, {0, 276}, {-240, 138}, {-240, -138}, {0, -276}},
     {{256, 0}, {128, 222}, {-128, 222}, {-256, 0}, {-128, -222}, {128, -222}}},
    {{{250, -104}, {250, 104}, {104, 250}, {-104, 250},
      {-250, 104}, {-250, -104}, {-104, -250}, {104, -250}},
     {{256, 0}, {181, 181}, {0, 256}, {-181, 181}, {-256, 0}, {-181, -181}, {0, -256}, {181, -181}}},
};
/* clang-format on */

/* How much each light falls along one direction, in 8.8. */
typedef struct {
    int32_t sun, fill;
} facing_t;

static bool is_in_view(const corner_t *centre, fix16_t radius)
{
    /* No row of the view is longer than 1, so no side's normal is longer than 1.5. */
    int32_t margin = (radius >> (FIX_BITS - VIEW_BITS)) * 3 / 2;
    return !corner_outside(centre->x, centre->y, centre->z + margin);
}

bool model_begin(model_t *model, const model_pass_t *model_pass, const placing_t *placing,
                 fix16_t radius, fix16_t sunlight)
{
    const view_t *view = model_pass->view;
    const haze_t *haze = model_pass->haze;
    corner_t centre;
    view_transform(view, &placing->origin, &centre);
    if (!is_in_view(&centre, radius))
        return false;
    uint32_t shade = colour_blend(model_pass->world->shade_colour, 0xffffff, SHADE_LIFT);
    shade = colour_blend(shade, 0xffffff, haze->lift);
    vec3_t fill = vec3_sub(vec3_scale(VEC3_UP, F16(0.7)), vec3_scale(view->forward, FIX_HALF));
    *model = (model_t){
        .model_pass = model_pass,
        .origin = {centre.x, centre.y, centre.z},
        .footprint = FOOTPRINT_EMPTY,
        .to_sun = basis_inward(&placing->axes, model_pass->world->to_sun),
        .to_fill = basis_inward(&placing->axes, vec3_along(fill, view->right, F16(-0.45))),
        .sun =
            colour_blend(shade, colour_blend(model_pass->world->sun_colour, 0xffffff, SHADE_LIFT),
                         (uint32_t)sunlight >> 8),
        .shade = shade,
        .fog = (uint32_t)int_clamp(
            haze_fog(haze, haze_distance(haze_offset(haze, placing->origin))), 0, FOG_FULL),
        .stipple = STIPPLE_SOLID,
    };
    const int32_t to_fine = FINE_ONE / FIX_ONE;
    for (int i = 0; i < 3; i++) {
        vec3_t row = vec3_scale(basis_inward(&placing->axes, normal_to_vec3(&view->axes[i])),
                                placing->scale);
        model->to_view[i] = (normal_t){row.x * to_fine, row.y * to_fine, row.z * to_fine};
    }
    return true;
}

void model_end(const model_t *model)
{
    const model_pass_t *model_pass = model->model_pass;
    depth_want(model_pass->depth, footprint_rect(&model->footprint, model_pass->view),
               model->footprint.farthest);
}

static pixel_t lit(const model_t *model, uint32_t colour, facing_t facing)
{
    uint32_t sun = (uint32_t)int_clamp(facing.sun * SUN_GAIN / 2, 0, 256);
    uint32_t fill = (uint32_t)int_min(FILL_BASE + (facing.fill * FILL_RANGE >> 8), 256);
    uint32_t light = colour_blend(colour_blend(0, model->shade, fill), model->sun, sun);
    if (model->wash)
        colour = colour_blend(colour, model->wash, WASH_SHARE);
    uint32_t result = ((colour >> 16) * (light >> 16) >> 8 << 16) |
                      (((colour >> 8 & 0xff) * (light >> 8 & 0xff)) & 0xff00) |
                      ((colour & 0xff) * (light & 0xff) >> 8);
    return pixel_from_colour(
        model->fog ? colour_blend(result, model->model_pass->haze->colour, model->fog) : result);
}

static facing_t facing_of(const model_t *model, vec3_t direction)
{
    return (facing_t){vec3_dot(model->to_sun, direction) >> 8,
                      vec3_dot(model->to_fill, direction) >> 8};
}

static vec3_t turned_to_view(const model_t *model, const vec3_t *v)
{
    return vec3(dot_high(&model->to_view[0], v), dot_high(&model->to_view[1], v),
                dot_high(&model->to_view[2], v));
}

/* NULL when the list is full. */
static corner_t *take_corners(facets_t *facets, int count, int facet_count)
{
    if (facets->corner_count + count > FACETS_MAX_CORNERS ||
        facets->count + facet_count > FACETS_MAX)
        return NULL;
    facets->corner_count += count;
    return &facets->corners[facets->corner_count - count];
}

/* One that needs clipping is kept, since its way round cannot be told yet. */
static ALWAYS_INLINE bool may_face_eye(corner_t *const corners[4])
{
    uint32_t any =
        corners[0]->outside | corners[1]->outside | corners[2]->outside | corners[3]->outside;
    if (any)
        return !(corners[0]->outside & corners[1]->outside & corners[2]->outside &
                 corners[3]->outside);
    return quad_area(corners[0], corners[1], corners[2], corners[3]) > 0;
}

/* `seen` is the loft's origin and its forward, left and up, in view space. */
static void place_section(model_t *model, corner_t *corners, const section_t *section,
                          const vec3_t seen[4], const circle_t *circle, int sides)
{
    int32_t centre[3], deep[3], wide[3];
    for (int i = 0; i < 3; i++) {
        centre[i] =
            seen[0].axis[i] +
            ((seen[1].axis[i] * section->forward + seen[3].axis[i] * section->up) >> LOFT_BITS);
        deep[i] = seen[1].axis[i] * section->depth >> LOFT_BITS;
        wide[i] = seen[2].axis[i] * section->width >> LOFT_BITS;
    }
    footprint_t footprint = model->footprint;
    for (int side = 0; side < sides; side++) {
        corner_t *corner = &corners[side];
        if (side > 0 && (section->depth | section->width) == 0) {
            *corner = corners[0];
            continue;
        }
        int32_t cosine = circle->corners[side][0], sine = circle->corners[side][1];
        corner->x = centre[0] + ((deep[0] * cosine + wide[0] * sine) >> 8);
        corner->y = centre[1] + ((deep[1] * cosine + wide[1] * sine) >> 8);
        corner->z = centre[2] + ((deep[2] * cosine + wide[2] * sine) >> 8);
        corner->outside = corner_outside(corner->x, corner->y, corner->z);
        footprint_add(&footprint, corner, model->model_pass->view);
    }
    model->footprint = footprint;
}

static void skin_band(const model_t *model, corner_t *lower, const section_t *section,
                      const facing_t facings[3], const circle_t *circle, int sides)
{
    /* Where the loft narrows, its skin faces upward. */
    int32_t rise = section[1].up - section->up;
    int32_t taper = (section->depth + section->width - section[1].depth - section[1].width) / 2;
    int32_t length = int_max(
        int_max(rise, (int32_t)fix_abs(taper)) + int_min(rise, (int32_t)fix_abs(taper)) * 3 / 8, 1);
    reciprocal_t inverse = reciprocal_rough((uint32_t)length);
    int32_t outward = reciprocal_mul(rise, inverse, 8), upward = reciprocal_mul(taper, inverse, 8);

    facets_t *facets = model->model_pass->facets;
    for (int side = 0; side < sides; side++) {
        int next = side + 1 < sides ? side + 1 : 0;
        facet_t *facet = &facets->items[facets->count];
        facet->corners[0] = &lower[side];
        facet->corners[1] = &lower[sides + side];
        facet->corners[2] = &lower[sides + next];
        facet->corners[3] = &lower[next];
        if (!may_face_eye(facet->corners))
            continue;
        int32_t forward = circle->sides[side][0] * outward >> 8;
        int32_t left = circle->sides[side][1] * outward >> 8;
        facing_t facing = {
            (facings[0].sun * forward + facings[1].sun * left + facings[2].sun * upward) >> 8,
            (facings[0].fill * forward + facings[1].fill * left + facings[2].fill * upward) >> 8};
        bool is_front = section->front_colour && circle->sides[side][0] > 0;
        facet->colour = lit(model, is_front ? section->front_colour : section->colour, facing);
        facet->stipple = model->stipple;
        facets->count++;
    }
}

void model_add_loft(model_t *model, const loft_t *loft, vec3_t origin, const basis_t *axes)
{
    int sides = loft->sides;
    corner_t *corners =
        take_corners(model->model_pass->facets, loft->count * sides, loft->count * sides);
    if (!corners)
        return;
    const circle_t *circle = &circles[sides / 2 - 2];
    const vec3_t seen[4] = {vec3_add(turned_to_view(model, &origin),
                                     vec3(model->origin[0], model->origin[1], model->origin[2])),
                            turned_to_view(model, &axes->forward),
                            turned_to_view(model, &axes->left), turned_to_view(model, &axes->up)};
    const facing_t facings[3] = {facing_of(model, axes->forward), facing_of(model, axes->left),
                                 facing_of(model, axes->up)};
    for (int i = 0; i < loft->count; i++, corners += sides) {
        place_section(model, corners, &loft->sections[i], seen, circle, sides);
        if (i > 0)
            skin_band(model, corners - sides, &loft->sections[i - 1], facings, circle, sides);
    }
}

void model_add_ribbon(model_t *model, const vec3_t *points, const vec3_t *across, int count,
                      const uint32_t *colours)
{
    const view_t *view = model->model_pass->view;
    facets_t *facets = model->model_pass->facets;
    corner_t *corners = take_corners(facets, 2 * count, 2 * count);
    for (int i = 0; corners && i < count; i++, corners += 2) {
        for (int edge = 0; edge < 2; edge++) {
            vec3_t point = edge ? vec3_add(points[i], across[i]) : vec3_sub(points[i], across[i]);
            view_transform(view, &point, &corners[edge]);
            footprint_add(&model->footprint, &corners[edge], view);
        }
        for (int face = 0; i > 0 && face < 2; face++) {
            /* Light comes through cloth, so it goes by how the strip is turned, and is never dark.
             */
            int32_t turned = int_clamp(across[i].z >> 9, -128, 128);
            facet_t facet = {
                {&corners[face - 2], &corners[face], &corners[1 - face], &corners[-1 - face]},
                lit(model, colours[i - 1], (facing_t){110 + turned / 2, 128 + turned}),
                model->stipple};
            if (may_face_eye(facet.corners))
                facets->items[facets->count++] = facet;
        }
    }
}
