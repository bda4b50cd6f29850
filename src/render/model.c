#include "render/model.h"

#include "render/colour.h"

#include <stdlib.h>

#define SUN_GAIN 3    /* halves: a facet is in full sun well before it faces it */
#define FILL_BASE 216 /* out of 256: the shade on a facet that is edge-on to the fill light */
#define FILL_RANGE 56
#define WASH_SHARE 200 /* out of 256 */
#define SHADE_LIFT 104 /* toward full light, since a figure must read in any corner */

#define FLAT_BEYOND 5 /* times a bone's reach: there, a flat one is right to about a pixel */
#define FLAT_SHIFT 6  /* a flat bone's values give up these bits, to leave room for its sums */
#define BONE_LEAST_REACH 12 /* which keeps those sums in range */
#define BALL_RADIUS 44      /* in eighths, of a mesh as it is lit */
#define DECAL_BIAS 6        /* each layer is brought nearer by its distance over 2 to this power */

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

bool model_begin(model_t *model, const model_pass_t *model_pass, const placing_t *placing,
                 const region_t *region, fix16_t sunlight)
{
    const view_t *view = model_pass->view;
    const haze_t *haze = model_pass->haze;
    if (rect_is_empty(region->rect))
        return false;
    const vec3_t centre = view_point(view, &placing->origin);
    uint32_t shade = colour_blend(model_pass->world->shade_colour, 0xffffff, SHADE_LIFT);
    shade = colour_blend(shade, 0xffffff, haze->lift);
    vec3_t fill = vec3_sub(vec3_scale(VEC3_UP, F16(0.7)), vec3_scale(view->forward, FIX_HALF));
    *model = (model_t){
        .model_pass = model_pass,
        .origin = {centre.x, centre.y, centre.z},
        .easel = {view, model_pass->depth, model_pass->pixel_rows, model_pass->rows, region->rect,
                  .stipple = STIPPLE_SOLID},
        .scale = placing->scale,
        .unit_z = fix_mul(view->z_scale, placing->scale) >> (FIX_BITS - VIEW_BITS),
        .to_sun = basis_inward(&placing->axes, model_pass->world->to_sun),
        .to_fill = basis_inward(&placing->axes, vec3_along(fill, view->right, F16(-0.45))),
        .sun =
            colour_blend(shade, colour_blend(model_pass->world->sun_colour, 0xffffff, SHADE_LIFT),
                         (uint32_t)sunlight >> 8),
        .shade = shade,
        .fog = (uint32_t)int_clamp(
            haze_fog(haze, haze_distance(haze_offset(haze, placing->origin))), 0, FOG_FULL),
    };
    const int32_t to_fine = FINE_ONE / FIX_ONE;
    for (int i = 0; i < 3; i++) {
        vec3_t row = vec3_scale(basis_inward(&placing->axes, normal_to_vec3(&view->axes[i])),
                                placing->scale);
        model->to_view[i] = (normal_t){row.x * to_fine, row.y * to_fine, row.z * to_fine};
    }
    return true;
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

static ALWAYS_INLINE void draw_quad(model_t *model, corner_t *a, corner_t *b, corner_t *c,
                                    corner_t *d, pixel_t colour)
{
    ring_t ring;
    ring.count = 4;
    ring.corners[0] = a;
    ring.corners[1] = b;
    ring.corners[2] = c;
    ring.corners[3] = d;
    facet_draw(&model->easel, &ring, colour);
}

/* Takes the perspective at the bone's origin for all of it. False if that would show. */
static bool flatten(const model_t *model, bone_t *bone, int reach)
{
    const view_t *view = model->easel.view;
    const int32_t margin = reach << VIEW_BITS, ratio_bits = 24;
    corner_t origin = {.x = bone->seen[0].x, .y = bone->seen[0].y, .z = bone->seen[0].z};
    if (origin.z < int_max(model->unit_z * FLAT_BEYOND * reach, 2 * margin) ||
        (int32_t)fix_abs(origin.y) > origin.z - margin || (int32_t)fix_abs(origin.x) > origin.z)
        return false;
    view_project(view, &origin);
    const int32_t depth = depth_of(origin.z), shift = ratio_bits + FLAT_SHIFT;
    const int32_t right = origin.picture_x - view->centre_x,
                  down = origin.picture_y - view->centre_y;
    const reciprocal_t inverse = reciprocal_rough((uint32_t)origin.z);
    const int32_t per_z = inverse.mantissa >> (inverse.shift - ratio_bits - FIX_BITS);
    for (vec3_t *axis = bone->seen + 1; axis < bone->seen + 4; axis++) {
        int64_t x = fix_mul(axis->x, per_z), y = fix_mul(axis->y, per_z),
                z = fix_mul(axis->z, per_z);
        *axis = vec3((int32_t)((x * (view->width * FIX_HALF) - z * right) >> shift),
                     (int32_t)((y * (view->height * FIX_HALF) - z * down) >> shift),
                     (int32_t)(-z * depth >> shift));
    }
    bone->seen[0] =
        vec3(origin.picture_x >> FLAT_SHIFT, origin.picture_y >> FLAT_SHIFT, depth >> FLAT_SHIFT);
    return true;
}

void model_place_bone(const model_t *model, bone_t *bone, vec3_t origin, const basis_t *axes,
                      int reach)
{
    const vec3_t *const directions[3] = {&axes->forward, &axes->left, &axes->up};
    bone->seen[0] = vec3_add(turned_to_view(model, &origin),
                             vec3(model->origin[0], model->origin[1], model->origin[2]));
    for (int i = 0; i < 3; i++) {
        bone->seen[1 + i] = turned_to_view(model, directions[i]);
        bone->facings[i] = facing_of(model, *directions[i]);
    }
    bone->turned_away = bone->seen[1].z;
    bone->is_flat = flatten(model, bone, reach);
}

/* From a point in the same space as the bone's `seen`. */
static ALWAYS_INLINE void place_corner(const view_t *view, bool is_flat, corner_t *corner,
                                       int32_t x, int32_t y, int32_t z)
{
    if (is_flat) {
        corner->picture_x = x * (1 << FLAT_SHIFT);
        corner->picture_y =
            int_clamp(y * (1 << FLAT_SHIFT), -FIX_HALF, 2 * view->centre_y + FIX_HALF);
        corner->depth = z * (1 << FLAT_SHIFT);
        corner->outside = 0;
        return;
    }
    corner->x = x;
    corner->y = y;
    corner->z = z;
    facet_admit(view, corner);
}

/* Two corners, either side of `centre`. */
static NEVER_INLINE void place_pair(const view_t *view, bool is_flat, corner_t *one,
                                    corner_t *other, const int32_t centre[3], const int32_t away[3])
{
    place_corner(view, is_flat, one, centre[0] + away[0], centre[1] + away[1], centre[2] + away[2]);
    place_corner(view, is_flat, other, centre[0] - away[0], centre[1] - away[1],
                 centre[2] - away[2]);
}

static void place_section(const view_t *view, corner_t *corners, const section_t *section,
                          const bone_t *bone, const circle_t *circle, int sides)
{
    const vec3_t *seen = bone->seen;
    int32_t centre[3], deep[3], wide[3], away[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        centre[i] =
            seen[0].axis[i] +
            ((seen[1].axis[i] * section->forward + seen[3].axis[i] * section->up) >> LOFT_BITS);
        deep[i] = seen[1].axis[i] * section->depth >> LOFT_BITS;
        wide[i] = seen[2].axis[i] * section->width >> LOFT_BITS;
    }
    for (int side = 0; side < sides / 2; side++) {
        int32_t cosine = circle->corners[side][0], sine = circle->corners[side][1];
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            away[i] = (deep[i] * cosine + wide[i] * sine) >> 8;
        place_pair(view, bone->is_flat, &corners[side], &corners[side + sides / 2], centre, away);
    }
}

static ALWAYS_INLINE facing_t facing_along(const facing_t facings[3], int32_t forward, int32_t left,
                                           int32_t up)
{
    return (facing_t){(facings[0].sun * forward + facings[1].sun * left + facings[2].sun * up) >> 8,
                      (facings[0].fill * forward + facings[1].fill * left + facings[2].fill * up) >>
                          8};
}

static void skin_band(model_t *model, corner_t *lower, corner_t *upper, const section_t *section,
                      const facing_t facings[3], const circle_t *circle, int sides)
{
    /* Where the loft narrows, its skin faces upward. */
    int32_t rise = section[1].up - section->up;
    int32_t taper = (section->depth + section->width - section[1].depth - section[1].width) / 2;
    int32_t length = int_max(
        int_max(rise, (int32_t)fix_abs(taper)) + int_min(rise, (int32_t)fix_abs(taper)) * 3 / 8, 1);
    reciprocal_t inverse = reciprocal_rough((uint32_t)length);
    int32_t outward = reciprocal_mul(rise, inverse, 8), upward = reciprocal_mul(taper, inverse, 8);

    for (int side = 0; side < sides; side++) {
        int next = side + 1 < sides ? side + 1 : 0;
        if (!facet_may_face_eye(&lower[side], &upper[side], &upper[next], &lower[next]))
            continue;
        facing_t facing = facing_along(facings, circle->sides[side][0] * outward >> 8,
                                       circle->sides[side][1] * outward >> 8, upward);
        bool is_front = section->front_colour && circle->sides[side][0] > 0;
        draw_quad(model, &lower[side], &upper[side], &upper[next], &lower[next],
                  lit(model, is_front ? section->front_colour : section->colour, facing));
    }
}

void model_skin_loft(model_t *model, const bone_t *bone, const loft_t *loft)
{
    int sides = loft->sides;
    const circle_t *circle = &circles[sides / 2 - 2];
    corner_t rings[2][LOFT_MAX_SIDES];
    for (int i = 0; i < loft->count; i++) {
        place_section(model->easel.view, rings[i % 2], &loft->sections[i], bone, circle, sides);
        if (i > 0)
            skin_band(model, rings[1 - i % 2], rings[i % 2], &loft->sections[i - 1], bone->facings,
                      circle, sides);
    }
}

void model_draw_loft(model_t *model, const loft_t *loft, vec3_t origin, const basis_t *axes)
{
    int reach = 0;
    for (const section_t *section = loft->sections; section < loft->sections + loft->count;
         section++)
        reach = int_max(reach, abs(section->up) + abs(section->forward) +
                                   int_max(section->depth, section->width));
    bone_t bone;
    model_place_bone(model, &bone, origin, axes, int_max(reach >> LOFT_BITS, BONE_LEAST_REACH));
    model_skin_loft(model, &bone, loft);
}

static void place_mirrored(const view_t *view, const bone_t *bone, const mesh_point_t point,
                           corner_t *left, corner_t *right)
{
    const vec3_t *seen = bone->seen;
    int32_t centre[3], away[3];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        centre[i] = seen[0].axis[i] +
                    ((seen[1].axis[i] * point[0] + seen[3].axis[i] * point[2]) >> LOFT_BITS);
        away[i] = seen[2].axis[i] * point[1] >> LOFT_BITS;
    }
    place_pair(view, bone->is_flat, left, right, centre, away);
}

void model_skin_mesh(model_t *model, const bone_t *bone, const mesh_t *mesh)
{
    corner_t halves[2][MESH_MAX_POINTS];
    for (int i = 0; i < mesh->point_count; i++)
        place_mirrored(model->easel.view, bone, mesh->points[i], &halves[LEFT][i],
                       &halves[RIGHT][i]);
    for (const mesh_facet_t *facet = mesh->facets; facet < mesh->facets + mesh->facet_count;
         facet++) {
        const uint8_t *at = facet->points;
        for (int side = LEFT; side <= RIGHT; side++) {
            corner_t *half = halves[side], *a = &half[at[0]], *b = &half[at[side ? 3 : 1]];
            corner_t *c = &half[at[2]], *d = &half[at[side ? 1 : 3]];
            if (!facet_may_face_eye(a, b, c, d))
                continue;
            int32_t out[3];
            for (int i = 0; i < 3; i++)
                out[i] = (mesh->points[at[0]][i] + mesh->points[at[2]][i] - 2 * mesh->middle[i]) *
                         (128 / BALL_RADIUS + 1);
            draw_quad(model, a, b, c, d,
                      lit(model, facet->colour,
                          facing_along(bone->facings, out[0], out[1] * side_sign(side), out[2])));
        }
    }
}

void model_skin_decals(model_t *model, const bone_t *bone, const decal_t *decals, int count)
{
    const int forward = decals->points[0][0] > 0 ? 1 : -1;
    if (bone->turned_away * forward > model->unit_z / 2)
        return;
    /* They are lit as if they looked up a little, so that an eye is never lost in shade. */
    const facing_t facing = facing_along(bone->facings, forward * 200, 0, 160);
    for (const decal_t *decal = decals; decal < decals + count; decal++) {
        corner_t halves[2][4];
        for (int i = 0; i < 4; i++)
            place_mirrored(model->easel.view, bone, decal->points[i], &halves[LEFT][i],
                           &halves[RIGHT][3 - i]);
        const pixel_t colour = lit(model, decal->colour, facing);
        for (int side = LEFT; side <= RIGHT; side++) {
            corner_t *half = halves[side];
            if (half[0].outside | half[1].outside | half[2].outside | half[3].outside ||
                quad_area(&half[0], &half[1], &half[2], &half[3]) <= 0)
                continue;
            for (int i = 0; i < 4; i++)
                half[i].depth += (half[i].depth >> DECAL_BIAS) * (decal->layer + 2);
            draw_quad(model, &half[0], &half[1], &half[2], &half[3], colour);
        }
    }
}

void model_draw_ribbon(model_t *model, const vec3_t *points, const vec3_t *across, int count,
                       const uint32_t (*colours)[2])
{
    const view_t *view = model->easel.view;
    corner_t pairs[2][2];
    for (int i = 0; i < count; i++) {
        corner_t *last = pairs[1 - i % 2], *pair = pairs[i % 2];
        for (int edge = 0; edge < 2; edge++) {
            vec3_t point = edge ? vec3_add(points[i], across[i]) : vec3_sub(points[i], across[i]);
            if (view_place(view, &point, &pair[edge]))
                pair[edge].depth = depth_of(pair[edge].z);
        }
        /* Light comes through cloth, so it goes by how the strip is turned, and is never dark. */
        int32_t turned = int_clamp(across[i].z >> 9, -128, 128);
        for (int face = 0; i > 0 && face < 2; face++)
            if (facet_may_face_eye(&last[face], &pair[face], &pair[1 - face], &last[1 - face]))
                draw_quad(
                    model, &last[face], &pair[face], &pair[1 - face], &last[1 - face],
                    lit(model, colours[i - 1][face], (facing_t){110 + turned / 2, 128 + turned}));
    }
}
