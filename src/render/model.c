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

/* `seen` is the loft's origin and its forward, left and up, in view space. */
static void place_section(const view_t *view, corner_t *corners, const section_t *section,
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
        facet_admit(view, corner);
    }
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
        int32_t forward = circle->sides[side][0] * outward >> 8;
        int32_t left = circle->sides[side][1] * outward >> 8;
        facing_t facing = {
            (facings[0].sun * forward + facings[1].sun * left + facings[2].sun * upward) >> 8,
            (facings[0].fill * forward + facings[1].fill * left + facings[2].fill * upward) >> 8};
        bool is_front = section->front_colour && circle->sides[side][0] > 0;
        draw_quad(model, &lower[side], &upper[side], &upper[next], &lower[next],
                  lit(model, is_front ? section->front_colour : section->colour, facing));
    }
}

void model_draw_loft(model_t *model, const loft_t *loft, vec3_t origin, const basis_t *axes)
{
    int sides = loft->sides;
    const circle_t *circle = &circles[sides / 2 - 2];
    const vec3_t seen[4] = {vec3_add(turned_to_view(model, &origin),
                                     vec3(model->origin[0], model->origin[1], model->origin[2])),
                            turned_to_view(model, &axes->forward),
                            turned_to_view(model, &axes->left), turned_to_view(model, &axes->up)};
    const facing_t facings[3] = {facing_of(model, axes->forward), facing_of(model, axes->left),
                                 facing_of(model, axes->up)};
    corner_t rings[2][LOFT_MAX_SIDES];
    for (int i = 0; i < loft->count; i++) {
        place_section(model->easel.view, rings[i % 2], &loft->sections[i], seen, circle, sides);
        if (i > 0)
            skin_band(model, rings[1 - i % 2], rings[i % 2], &loft->sections[i - 1], facings,
                      circle, sides);
    }
}

void model_draw_ribbon(model_t *model, const vec3_t *points, const vec3_t *across, int count,
                       const uint32_t *colours)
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
                draw_quad(model, &last[face], &pair[face], &pair[1 - face], &last[1 - face],
                          lit(model, colours[i - 1], (facing_t){110 + turned / 2, 128 + turned}));
    }
}
